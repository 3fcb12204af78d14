#include "os/clock.h"

#include "unit.h"

#include <time.h>

static uint64_t system_ns(clockid_t clock)
{
	struct timespec now;

	assert_int_equal(clock_gettime(clock, &now), 0);
	return (uint64_t) now.tv_sec * 1000000000 + (uint64_t) now.tv_nsec;
}

static void the_monotonic_clock_is_the_systems_in_nanoseconds(void **state)
{
	uint64_t before = system_ns(CLOCK_MONOTONIC), reading = clock_monotonic_ns();

	assert_in_range(reading, before, system_ns(CLOCK_MONOTONIC));
}

static void the_calendar_is_in_microseconds_since_1970(void **state)
{
	uint64_t before = system_ns(CLOCK_REALTIME), reading = clock_calendar_us();

	assert_in_range(reading, before / 1000, system_ns(CLOCK_REALTIME) / 1000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_monotonic_clock_is_the_systems_in_nanoseconds),
		cmocka_unit_test(the_calendar_is_in_microseconds_since_1970),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
