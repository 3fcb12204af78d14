#include "format/formats.h"

#include "format/write/cachegrind.h"
#include "format/write/folded.h"
#include "format/write/pprof.h"
#include "format/write/speedscope.h"

#include <assert.h>

const profile_format profile_formats[] = {
	{.name = "cachegrind", .write = cachegrind_write},
	{.name = "webgrind", .write = webgrind_write},
	{.name = "pprof", .write = pprof_write, .gzipped = true, .has_paths = true},
	{.name = "folded", .write = folded_write, .has_paths = true},
	{.name = "speedscope", .write = speedscope_write, .has_paths = true},
	{0},
};

static_assert(sizeof(profile_formats) / sizeof(*profile_formats) <= PROFILE_MOST_FORMATS + 1,
	"raise PROFILE_MOST_FORMATS");

const profile_format *profile_format_named(slice name)
{
	for (const profile_format *format = profile_formats; format->name; format++) {
		if (slice_equals(slice_of(format->name), name)) {
			return format;
		}
	}
	return NULL;
}
