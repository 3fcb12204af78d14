#include "model/totals.h"

#include "no_memory.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

static void check_a_random_program(void)
{
	simulation run;

	simulation_start(&run);
	/* Totals can be taken at any moment, and taking them changes nothing. */
	for (int round = 0; round < 3; round++) {
		simulation_advance(&run, random_below(1000));
		simulation_check_totals(&run);
	}
	simulation_free(&run);
}

static void any_events_give_the_totals_of_the_model(void **state)
{
	for_each_seed(300, check_a_random_program);
}

static void check_a_random_scale(void)
{
	double scale = (1 + random_below(1000)) / 4096.0;
	uint64_t self_sum = 0;
	simulation run;
	totals result;

	simulation_start(&run);
	simulation_advance(&run, 1000);
	run.recorded.metrics[0].scale = scale;
	SEEDED_TRUE(totals_compute(&result, &run.recorded));
	for (uint32_t function = 0; function < MODEL_FUNCTIONS; function++) {
		self_sum += totals_self(&result, function)[0];
		SEEDED_TRUE(totals_self(&result, function)[0] <= totals_inclusive(&result, function)[0]);
	}

	double error = (double) result.sums[0] - (double) run.expected.sums[0] * scale;
	SEEDED_TRUE(error >= -1 && error <= 1);
	SEEDED_EQUAL(self_sum, result.sums[0]);
	SEEDED_EQUAL(totals_inclusive(&result, 0)[0], result.sums[0]);
	SEEDED_EQUAL(result.sums[1], run.expected.sums[1]);
	totals_free(&result);
	simulation_free(&run);
}

static void scaled_costs_still_add_up(void **state)
{
	for_each_seed(200, check_a_random_scale);
}

static void assert_costs(profile *drawn, const char *name, uint64_t self, uint64_t inclusive)
{
	uint32_t function = sketch_function(drawn, name);
	totals result;

	assert_true(totals_compute(&result, drawn));
	assert_int_equal(totals_self(&result, function)[0], self);
	assert_int_equal(totals_inclusive(&result, function)[0], inclusive);
	totals_free(&result);
}

static void many_nodes_below_one_unit_keep_their_sum(void **state)
{
	profile *drawn = *state;

	for (uint32_t line = 1; line <= 1000; line++) {
		sketch_call(drawn, CALL_TREE_ROOT, line, "tiny", 3);
	}
	drawn->metrics[0].scale = 0.1;
	assert_costs(drawn, "tiny", 300, 300);
}

static void a_cost_below_zero_reads_as_zero(void **state)
{
	profile *drawn = *state;

	sketch_call(drawn, sketch_call(drawn, CALL_TREE_ROOT, 1, "outer", -50), 1, "inner", 20);
	assert_costs(drawn, "outer", 0, 20);
}

static void the_running_cost_stands_in_for_its_node(void **state)
{
	profile *drawn = *state;

	drawn->running.node = sketch_call(drawn, CALL_TREE_ROOT, 1, "busy", -123456);
	drawn->running.costs[0] = 70;
	sketch_call(drawn, drawn->running.node, 1, "done", 5);
	assert_costs(drawn, "busy", 70, 75);
}

static void work_on_a_line_is_the_callers_own(void **state)
{
	profile *drawn = *state;
	uint32_t caller = sketch_call(drawn, CALL_TREE_ROOT, 1, "caller", 5);
	uint32_t line = call_tree_child(&drawn->tree, caller, call_site_of(SYMBOL_NONE, 7));

	call_tree_node(&drawn->tree, line)->costs[0] = 20;
	assert_costs(drawn, "caller", 25, 25);
}

static void depth_has_no_limit(void **state)
{
	profile *drawn = *state;

	for (uint32_t i = 0, node = CALL_TREE_ROOT; i < 500000; i++) {
		node = sketch_call(drawn, node, 1, "down", 2);
	}
	assert_costs(drawn, "down", 1000000, 1000000);
}

static void running_out_of_memory_is_reported(void **state)
{
	totals result;

	no_memory_begin();
	bool computed = totals_compute(&result, *state);
	no_memory_end();
	assert_false(computed);
	totals_free(&result);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_events_give_the_totals_of_the_model),
		cmocka_unit_test(scaled_costs_still_add_up),
		SKETCH_TEST(many_nodes_below_one_unit_keep_their_sum),
		SKETCH_TEST(a_cost_below_zero_reads_as_zero),
		SKETCH_TEST(the_running_cost_stands_in_for_its_node),
		SKETCH_TEST(work_on_a_line_is_the_callers_own),
		SKETCH_TEST(depth_has_no_limit),
		SKETCH_TEST(running_out_of_memory_is_reported),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
