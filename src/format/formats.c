#include "format/formats.h"

#define DESCRIBE_FORMAT(format, ...) {.name = #format, .write = format##_write, __VA_ARGS__},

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
