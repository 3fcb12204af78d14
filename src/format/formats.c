#include "format/formats.h"

#include "model/columns.h"

#include <errno.h>

static void write_with_metrics(sink *out, const profile *source, int format, profile_writer *write)
{
	uint32_t count =
		profile_formats[format].takes_extra_metrics ? source->metric_count : columns_count_asked_for(source);
	profile shaped;

	if (profile_formats[format].is_lossless) {
		write(out, source);
		return;
	}
	if (count < source->metric_count ? columns_keep_first(&shaped, source, count)
									 : columns_add_cpu(&shaped, source)) {
		write(out, &shaped);
	} else {
		sink_fail(out, ENOMEM);
	}
	columns_release(&shaped, source);
}

#define DEFINE_WRITER(format, ...) \
	static void write_##format(sink *out, const profile *source) \
	{ \
		write_with_metrics(out, source, FORMAT_##format, format##_write); \
	}
#define DESCRIBE_FORMAT(format, ...) {.name = #format, .write = write_##format, __VA_ARGS__},

PROFILE_FORMATS(DEFINE_WRITER)

const profile_format profile_formats[] = {PROFILE_FORMATS(DESCRIBE_FORMAT){0}};

const profile_format *profile_format_named(slice name)
{
	for (const profile_format *format = profile_formats; format->name; format++) {
		if (slice_equals(slice_of(format->name), name)) {
			return format;
		}
	}
	return NULL;
}

bool profile_format_owns_ending(const profile_format *format, const char *path)
{
	return (format->endings[0] && slice_ends_with(slice_of(path), format->endings[0])) ||
		(format->endings[1] && slice_ends_with(slice_of(path), format->endings[1]));
}
