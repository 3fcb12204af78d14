#include "os/tick_schedule.h"

#include "unit.h"

#define INTERVAL_NS UINT64_C(1000000)
#define START_NS UINT64_C(123456789)
#define DRAWS 10000
#define BINS 10

/* Five standard deviations. The seeds are fixed, so this never fails by chance. */
static void assert_uniform(const unsigned bins[BINS])
{
	for (int bin = 0; bin < BINS; bin++) {
		assert_in_range(bins[bin], DRAWS / BINS - 150, DRAWS / BINS + 150);
	}
}

static void each_interval_has_one_tick(void **state)
{
	tick_schedule schedule = tick_schedule_start(INTERVAL_NS, START_NS, 1);

	for (uint64_t i = 0; i < DRAWS; i++) {
		uint64_t due_ns = schedule.next_tick_ns;

		assert_int_equal((due_ns - START_NS) / INTERVAL_NS, i);
		assert_int_equal(tick_schedule_advance(&schedule, due_ns - 1), 0);
		assert_int_equal(tick_schedule_advance(&schedule, due_ns), 1);
		assert_int_equal(tick_schedule_advance(&schedule, due_ns), 0);
	}
}

static void the_first_tick_has_a_uniform_phase(void **state)
{
	unsigned bins[BINS] = {0};

	for (uint64_t seed = 0; seed < DRAWS; seed++) {
		bins[(tick_schedule_start(INTERVAL_NS, START_NS, seed).next_tick_ns - START_NS) * BINS /
			INTERVAL_NS]++;
	}
	assert_uniform(bins);
}

static void later_ticks_keep_no_step(void **state)
{
	tick_schedule schedule = tick_schedule_start(INTERVAL_NS, START_NS, 2);
	unsigned bins[BINS] = {0};

	for (int i = 0; i < DRAWS; i++) {
		bins[schedule.next_tick_ns % INTERVAL_NS * BINS / INTERVAL_NS]++;
		tick_schedule_advance(&schedule, schedule.next_tick_ns);
	}
	assert_uniform(bins);
}

static void a_stall_yields_the_ticks_that_it_missed(void **state)
{
	for (uint64_t stall_ns = 0; stall_ns < 50 * INTERVAL_NS; stall_ns += 77777) {
		tick_schedule stalled = tick_schedule_start(INTERVAL_NS, START_NS, stall_ns), prompt = stalled;
		uint64_t ticks = 0;

		while (prompt.next_tick_ns <= START_NS + stall_ns) {
			ticks += tick_schedule_advance(&prompt, prompt.next_tick_ns);
		}
		assert_int_equal(tick_schedule_advance(&stalled, START_NS + stall_ns), ticks);
		assert_int_equal(stalled.next_tick_ns, prompt.next_tick_ns);
	}
}

static void a_stall_of_years_is_counted_at_once(void **state)
{
	const uint64_t intervals = UINT64_C(1) << 40;
	tick_schedule schedule = tick_schedule_start(INTERVAL_NS, START_NS, 3);

	assert_int_equal(tick_schedule_advance(&schedule, START_NS + intervals * INTERVAL_NS - 1), intervals);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_interval_has_one_tick),
		cmocka_unit_test(the_first_tick_has_a_uniform_phase),
		cmocka_unit_test(later_ticks_keep_no_step),
		cmocka_unit_test(a_stall_yields_the_ticks_that_it_missed),
		cmocka_unit_test(a_stall_of_years_is_counted_at_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
