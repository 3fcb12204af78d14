#include "seeded.h"

#include "os/random.h"

#include <inttypes.h>

static uint32_t current_seed;
static uint64_t draws;

void for_each_seed(uint32_t count, void (*property)(void))
{
	for (current_seed = 1; current_seed <= count; current_seed++) {
		draws = (uint64_t) current_seed << 32;
		property();
	}
}

uint32_t random_below(uint32_t limit)
{
	return (uint32_t) (random_mix(++draws) % limit);
}

void seeded_equal(uint64_t actual, uint64_t expected, const char *what, const char *file, int line)
{
	if (actual != expected) {
		fail_msg("%s:%d: with seed %" PRIu32 ", %s is %" PRIu64 " and not %" PRIu64, file, line, current_seed,
			what, actual, expected);
	}
}
