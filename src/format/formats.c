#include "format/formats.h"

#include "format/cachegrind_writer.h"

const profile_format profile_formats[] = {
	{.name = "cachegrind", .write = cachegrind_write},
	{0},
};

const profile_format *profile_format_named(span name)
{
	for (const profile_format *format = profile_formats; format->name; format++) {
		if (span_equals(span_of(format->name), name)) {
			return format;
		}
	}
	return NULL;
}
