#include "format/pprof_schema.h"

#include <assert.h>

#define INCLUSIVE(number) "profiler.inclusive." #number

const char *const pprof_mark_names[PPROF_MARK_COUNT] = {"profiler.node", "profiler.parent",
	"profiler.on_line", "profiler.pathless", INCLUSIVE(0), INCLUSIVE(1), INCLUSIVE(2), INCLUSIVE(3),
	INCLUSIVE(4), INCLUSIVE(5), INCLUSIVE(6), INCLUSIVE(7), INCLUSIVE(8), INCLUSIVE(9), INCLUSIVE(10),
	INCLUSIVE(11), INCLUSIVE(12), INCLUSIVE(13), INCLUSIVE(14), INCLUSIVE(15)};

static_assert(PROFILE_MAX_METRICS == 16, "each metric needs a name in pprof_mark_names");
