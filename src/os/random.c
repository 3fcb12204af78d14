#include "os/random.h"

#include "os/clock.h"
#include "os/process.h"

uint64_t random_number(void)
{
	uint64_t now_ns = clock_monotonic_ns();
	/* The stack's address tells threads apart. */
	uint64_t place = (uint64_t) process_id() << 40 ^ (uintptr_t) &now_ns;

	return random_mix(now_ns + random_mix(place));
}
