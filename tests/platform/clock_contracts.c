#include "contracts.h"

#include "os/clock.h"
#include "os/cycles.h"

#include <time.h>
#include <unistd.h>

/* Only lower bounds are checked: a busy machine can stretch any interval. */
void check_clocks(void)
{
	/* time() may lag by a tick of the system's clock. */
	uint64_t earliest_s = (uint64_t) time(NULL), calendar_s = clock_calendar_us() / 1000000;
	CHECK(calendar_s >= earliest_s && calendar_s <= (uint64_t) time(NULL) + 1);

	uint64_t outer_start_us = clock_calendar_us(), start_ns = clock_monotonic_ns(),
			 start_cycles = cycles_read();
	usleep(40000);

	uint64_t passed_ns = clock_monotonic_ns() - start_ns;
	CHECK(passed_ns >= 20000000);
	CHECK(passed_ns / 1000 <= 2 * (clock_calendar_us() - outer_start_us));
	CHECK(!cycles_trusted() || cycles_read() > start_cycles);

	bool goes_back = false;
	for (uint64_t i = 0, last_ns = 0; i < 1000; i++) {
		uint64_t now_ns = clock_monotonic_ns();

		goes_back |= now_ns < last_ns;
		last_ns = now_ns;
	}
	CHECK(!goes_back);
}
