#include "os/clock.h"

#include <time.h>

static uint64_t read_ns(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return (uint64_t) now.tv_sec * 1000000000 + (uint64_t) now.tv_nsec;
}

uint64_t clock_monotonic_ns(void)
{
#ifdef __APPLE__
	/* CLOCK_MONOTONIC only counts microseconds there. */
	return read_ns(CLOCK_UPTIME_RAW);
#else
	return read_ns(CLOCK_MONOTONIC);
#endif
}

uint64_t clock_calendar_us(void)
{
	return read_ns(CLOCK_REALTIME) / 1000;
}
