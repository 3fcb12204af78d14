#include "contracts.h"

#include "os/clock.h"
#include "os/ticker.h"

#include <stdatomic.h>
#include <unistd.h>

#define INTERVAL_NS UINT64_C(1000000)
#define PATIENCE_NS UINT64_C(30000000000)
#define AWAITED_TICKS 20
#define SLEEP_US 100000

static atomic_ullong counted;

static void count_ticks(void *context, uint64_t ticks)
{
	atomic_fetch_add((atomic_ullong *) context, ticks);
}

static void start(ticker *timer, bool only_on_cpu)
{
	counted = 0;
	ticker_start(timer,
		&(ticker_plan){.interval_ns = INTERVAL_NS,
			.only_on_cpu = only_on_cpu,
			.handler = count_ticks,
			.context = &counted});
}

static bool spin_for_ticks(void)
{
	uint64_t deadline_ns = clock_monotonic_ns() + PATIENCE_NS;

	while (counted < AWAITED_TICKS && clock_monotonic_ns() < deadline_ns) {
	}
	return counted >= AWAITED_TICKS;
}

static void each_interval_has_one_tick_until_the_stop(ticker *timer)
{
	uint64_t outer_start_ns = clock_monotonic_ns();

	start(timer, false);

	uint64_t inner_start_ns = clock_monotonic_ns();
	CHECK(spin_for_ticks());

	uint64_t inner_ns = clock_monotonic_ns() - inner_start_ns;
	ticker_stop(timer);

	uint64_t ticks = counted;
	CHECK(ticks >= inner_ns / INTERVAL_NS);
	CHECK(ticks <= (clock_monotonic_ns() - outer_start_ns) / INTERVAL_NS + 1);
	usleep(AWAITED_TICKS * INTERVAL_NS / 1000);
	CHECK(counted == ticks);
}

static void only_work_ticks_on_cpu(ticker *timer)
{
	uint64_t cpu_start_ns = clock_own_cpu_ns();

	start(timer, true);
	CHECK(spin_for_ticks());
	ticker_stop(timer);
	CHECK(clock_own_cpu_ns() > cpu_start_ns);

	uint64_t start_ns = clock_monotonic_ns();
	start(timer, true);
	usleep(SLEEP_US);
	ticker_stop(timer);
	CHECK(counted < (clock_monotonic_ns() - start_ns) / INTERVAL_NS / 2);
}

void check_ticker(void)
{
	ticker *timer = ticker_create();

	if (CHECK(timer)) {
		CHECK(ticker_is_alive(timer));
		each_interval_has_one_tick_until_the_stop(timer);
		only_work_ticks_on_cpu(timer);
		/* Destroying it needs no stop first. */
		start(timer, false);
	}
	ticker_destroy(timer);
	ticker_destroy(NULL);
}
