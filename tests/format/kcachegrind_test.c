#include "format/formats.h"
#include "format/write/unroll.h"
#include "model/shorten.h"
#include "reading.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

#include <stdlib.h>

/* The caller frees the text. */
static char *write_and_read(const profile *source)
{
	captured file = captured_profile(kcachegrind_write, source);

	reading_whole(file.bytes);
	return file.bytes;
}

/* The cost of the calls that re-enter, or -1 if the reader does not know it. */
static int64_t reentry_cost(const char *caller, uint32_t line, const char *callee)
{
	for (uint32_t i = 0; i < reading.reentries.edges.count; i++) {
		call_edge *edge = call_graph_edge(&reading.reentries, i);

		if (slice_is(symbols_function_name(&reading.symbols, edge->caller), caller) &&
			slice_is(symbols_function_name(&reading.symbols, call_site_function(edge->site)), callee) &&
			call_site_line(edge->site) == line) {
			return (int64_t) call_edge_inclusive(&reading.reentries, edge)[0];
		}
	}
	return -1;
}

/* Takes away the functions whose callees are all gone, until none is left. */
static bool has_no_cycle(const totals *graph)
{
	bool *is_gone = calloc(graph->functions.count, sizeof(bool));
	uint32_t gone = 0, before;

	do {
		before = gone;
		for (uint32_t function = 0; function < graph->functions.count; function++) {
			bool goes = !is_gone[function];

			for (uint32_t i = 0; i < totals_function(graph, function)->edge_count; i++) {
				uint32_t callee = call_site_function(totals_edge(graph, function, i)->site);

				goes &= callee == SYMBOL_NONE || callee == function || is_gone[callee];
			}
			is_gone[function] |= goes;
			gone += goes;
		}
	} while (gone > before);
	free(is_gone);
	return gone == graph->functions.count;
}

static void check_copies(const profile *source)
{
	vector copies = VECTOR_OF(function_copy);
	totals graph;

	SEEDED_TRUE(unroll(&graph, &copies, source));
	SEEDED_TRUE(has_no_cycle(&graph));
	for (uint32_t copy = 0; !source->pathless.edges.count && copy < copies.count; copy++) {
		uint64_t spent = totals_self(&graph, copy)[0];

		for (uint32_t i = 0; i < totals_function(&graph, copy)->edge_count; i++) {
			spent += call_edge_inclusive(&graph.graph, totals_edge(&graph, copy, i))[0];
		}
		SEEDED_EQUAL(totals_inclusive(&graph, copy)[0], spent);
	}
	totals_free(&graph);
	vector_free(&copies);
}

static void unroll_a_random_program(void)
{
	static simulation run;

	simulation_start(&run);
	for (int round = 0; round < 3; round++) {
		simulation_advance(&run, random_below(300));
		check_copies(&run.recorded);
		SEEDED_TRUE(shorten_paths(&run.recorded, 1 + random_below(30), &run.current));
	}
	simulation_free(&run);
}

static void no_cycle_is_left_and_each_copy_adds_up(void **state)
{
	for_each_seed(200, unroll_a_random_program);
}

static void draw_middleware(profile *drawn)
{
	uint32_t node = sketch_call(drawn, CALL_TREE_ROOT, 3, "pass", 1);

	node = sketch_call(drawn, sketch_call(drawn, node, 4, "inner", 10), 5, "pass", 100);
	node = sketch_call(drawn, sketch_call(drawn, node, 4, "inner", 1000), 5, "pass", 10000);
	sketch_call(drawn, node, 6, "pass", 100000);
}

static void a_call_that_reenters_keeps_its_cost(void **state)
{
	draw_middleware(*state);

	char *text = write_and_read(*state);
	assert_non_null(strstr(text, ") pass'3\n"));
	assert_null(strstr(text, ") pass'4\n"));
	assert_string_equal(reading_function("pass", 0), "4 110101 111111");
	assert_string_equal(reading_function("inner", 0), "2 1010 111110");
	assert_string_equal(reading_function("pass'2", 0), "absent");
	assert_string_equal(reading_edge("inner", 5, "pass"), "2 0");
	assert_int_equal(reentry_cost("inner", 5, "pass"), 111100);
	assert_int_equal(reentry_cost("pass", 4, "inner"), -1);
	assert_int_equal(reentry_cost("pass", 6, "pass"), -1);
	free(text);
}

static void inexact_paths_give_no_cost_for_it(void **state)
{
	profile *drawn = *state;

	draw_middleware(drawn);
	facts_set_text(&drawn->facts, FACT_PATHS_INEXACT, "estimated");
	free(write_and_read(drawn));
	assert_string_equal(reading_function("pass", 0), "4 110101 111111");
	assert_int_equal(reentry_cost("inner", 5, "pass"), -1);
}

static void a_name_that_looks_like_a_copy_stays(void **state)
{
	uint32_t node = sketch_call(*state, CALL_TREE_ROOT, 3, "f", 1);

	node = sketch_call(*state, sketch_call(*state, node, 4, "f'2", 10), 5, "f", 100);
	sketch_call(*state, node, 4, "f'2", 1000);
	free(write_and_read(*state));
	assert_string_equal(reading_function("f", 0), "2 101 1111");
	assert_string_equal(reading_function("f'2", 0), "2 1010 1110");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_cycle_is_left_and_each_copy_adds_up),
		SKETCH_TEST(a_call_that_reenters_keeps_its_cost),
		SKETCH_TEST(inexact_paths_give_no_cost_for_it),
		SKETCH_TEST(a_name_that_looks_like_a_copy_stays),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
