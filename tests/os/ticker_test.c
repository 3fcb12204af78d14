#include "os/ticker.h"

#include "os/clock.h"
#include "unit.h"

#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#define INTERVAL_US 200
#define INTERVAL_NS (INTERVAL_US * UINT64_C(1000))
#define PATIENCE_NS UINT64_C(30000000000)

static _Atomic uint64_t counted;

static void count(void *context, uint64_t ticks)
{
	counted += ticks;
}

static ticker *started(ticker *self, bool portable, bool only_on_cpu)
{
	assert_non_null(self);
	counted = 0;
	ticker_start(self,
		&(ticker_plan){
			.interval_ns = INTERVAL_NS, .only_on_cpu = only_on_cpu, .portable = portable, .handler = count});
	return self;
}

static void spin_until_counted(uint64_t ticks)
{
	uint64_t deadline_ns = clock_monotonic_ns() + PATIENCE_NS;

	while (counted < ticks) {
		assert_true(clock_monotonic_ns() < deadline_ns);
	}
}

static void both_timers_tick_once_in_each_interval(void **state)
{
	ticker *self = ticker_create();

	for (int portable = 0; portable < 2; portable++) {
		uint64_t before_start_ns = clock_monotonic_ns();
		started(self, portable, false);
		uint64_t after_start_ns = clock_monotonic_ns();
		spin_until_counted(50);
		uint64_t before_stop_ns = clock_monotonic_ns();
		ticker_stop(self);

		assert_in_range(counted, (before_stop_ns - after_start_ns) / INTERVAL_NS,
			(clock_monotonic_ns() - before_start_ns) / INTERVAL_NS + 1);
	}
	ticker_destroy(self);
}

static void a_stopped_ticker_is_silent(void **state)
{
	ticker *self = started(ticker_create(), false, false);

	spin_until_counted(1);
	ticker_stop(self);
	counted = 0;
	usleep(50 * INTERVAL_US);
	ticker_stop(self);
	assert_int_equal(counted, 0);
	ticker_destroy(self);
}

static void the_cpu_clock_ticks_for_work_and_not_for_sleep(void **state)
{
	ticker *self = started(ticker_create(), false, true);

	usleep(500 * INTERVAL_US);
	assert_in_range(counted, 0, 250);
	spin_until_counted(counted + 20);
	ticker_destroy(self);
}

static void a_child_can_drop_its_parents_ticker(void **state)
{
	ticker *self = started(ticker_create(), false, false);
	int status;

	spin_until_counted(1);
	pid_t child = fork();
	if (child == 0) {
		bool alive = ticker_is_alive(self);

		ticker_stop(self);
		ticker_destroy(self);
		_exit(alive);
	}
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_int_equal(status, 0);
	assert_true(ticker_is_alive(self));
	ticker_destroy(self);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(both_timers_tick_once_in_each_interval),
		cmocka_unit_test(a_stopped_ticker_is_silent),
		cmocka_unit_test(the_cpu_clock_ticks_for_work_and_not_for_sleep),
		cmocka_unit_test(a_child_can_drop_its_parents_ticker),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
