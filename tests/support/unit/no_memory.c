#include "no_memory.h"

#include "unit.h"

#include <sys/resource.h>

static struct rlimit usual;

void no_memory_begin(void)
{
	assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
	assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){.rlim_cur = 1, .rlim_max = usual.rlim_max}), 0);
}

void no_memory_end(void)
{
	assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
}
