#include "model/timeline.h"

#include "no_memory.h"
#include "seeded.h"

#define MOST_CALLS 200000

typedef struct random_run {
	timeline kept;
	uint64_t now;
	uint32_t calls_left;
	/* By node, which here numbers the calls in the order of their starts. */
	timeline_call all[MOST_CALLS + 1];
	uint32_t count;
} random_run;

static random_run run;

static void pass_time(void)
{
	run.now += 1 + random_below(2U << random_below(12));
}

static void make_calls(uint32_t depth)
{
	while (run.calls_left && (!depth || (depth < 30 && random_below(5) < 3))) {
		timeline_call *call = &run.all[++run.count];

		run.calls_left--;
		*call = (timeline_call){.node = run.count, .start = run.now};
		call->group = random_below(50) ? TIMELINE_PLAIN_CALLS : TIMELINE_QUERIES;
		make_calls(depth + 1);
		pass_time();
		call->end = run.now;
		timeline_add(&run.kept, *call);
	}
}

static void check_random_run(void)
{
	vector order = VECTOR_OF(uint32_t);
	uint32_t place = 0;

	run.kept = timeline_none();
	run.kept.unit_ns = random_below(2) ? 0.3 : 1000;
	run.now = run.count = 0;
	run.calls_left = random_below(MOST_CALLS >> random_below(8));
	make_calls(0);

	SEEDED_TRUE(run.kept.counts[TIMELINE_PLAIN_CALLS] <= timeline_capacities[TIMELINE_PLAIN_CALLS]);
	SEEDED_EQUAL(run.kept.least_durations[TIMELINE_QUERIES], 0);
	SEEDED_TRUE(timeline_order_by_start(&run.kept, &order));
	for (const timeline_call *call = run.all + 1; call <= run.all + run.count; call++) {
		if (call->end - call->start >= run.kept.least_durations[call->group]) {
			SEEDED_TRUE(place < order.count);
			SEEDED_EQUAL(timeline_at(&run.kept, VECTOR_ITEMS(&order, uint32_t)[place++])->node, call->node);
		}
	}
	SEEDED_EQUAL(place, timeline_count(&run.kept));
	vector_free(&order);
	timeline_free(&run.kept);
}

static void it_holds_just_the_calls_that_are_as_long_as_it_says_and_can_order_them(void **state)
{
	for_each_seed(30, check_random_run);
}

static void memory_keeps_the_highest_reading_of_each_step(void **state)
{
	timeline kept = timeline_none();

	for (uint64_t time = 0; time < 100000; time++) {
		timeline_note_memory(&kept, time, time == 777 ? 9000 : 10);
	}
	timeline_note_memory(&kept, 130000, 20);
	assert_int_equal(kept.memory_shift, 7);
	assert_int_equal(kept.memory.count, 130000 / 128 + 1);
	for (uint32_t step = 0; step < kept.memory.count; step++) {
		uint64_t expected = step == 777 / 128 ? 9000
			: step <= 99999 / 128             ? 10
			: step == 130000 / 128            ? 20
											  : 0;

		assert_int_equal(VECTOR_ITEMS(&kept.memory, uint64_t)[step], expected);
	}
	timeline_free(&kept);
}

static void a_call_that_finds_no_memory_counts_as_too_short(void **state)
{
	timeline kept = timeline_none();

	no_memory_begin();
	timeline_add(&kept, (timeline_call){1, TIMELINE_QUERIES, 10, 50});
	no_memory_end();
	assert_int_equal(timeline_count(&kept), 0);
	assert_int_equal(kept.least_durations[TIMELINE_QUERIES], 41);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_holds_just_the_calls_that_are_as_long_as_it_says_and_can_order_them),
		cmocka_unit_test(memory_keeps_the_highest_reading_of_each_step),
		cmocka_unit_test(a_call_that_finds_no_memory_counts_as_too_short),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
