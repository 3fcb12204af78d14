#include "format/formats.h"
#include "model/shorten.h"
#include "model/totals.h"
#include "reading.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void write_and_read(profile_writer write, const profile *source)
{
	captured file = captured_profile(write, source);

	reading_whole(file.bytes);
	free(file.bytes);
}

/* The model's root is f0, so the reader puts {root} above it. */
static uint32_t model_function(uint32_t function)
{
	const char *name = symbols_function_name(&reading.symbols, function).bytes;

	return name[0] == 'f' ? (uint32_t) (name[1] - '0') : SYMBOL_NONE;
}

static void check_against(const model *expected, uint32_t metric_count, bool has_calls)
{
	static model found;
	totals all;

	found = (model){0};
	SEEDED_EQUAL(reading.profile.metric_count, metric_count);
	SEEDED_TRUE(totals_compute(&all, &reading.profile));
	for (uint32_t function = 0; function < all.functions.count; function++) {
		uint32_t f = model_function(function);

		if (f == SYMBOL_NONE) {
			continue;
		}
		found.calls[f] = totals_function(&all, function)->calls;
		memcpy(found.self[f], totals_self(&all, function), metric_count * sizeof(uint64_t));
		memcpy(found.inclusive[f], totals_inclusive(&all, function), metric_count * sizeof(uint64_t));
		for (uint32_t i = 0; has_calls && i < totals_function(&all, function)->edge_count; i++) {
			call_edge *edge = totals_edge(&all, function, i);

			if (call_site_function(edge->site) != SYMBOL_NONE) {
				model_edge *to = &found.edges[f][model_function(call_site_function(edge->site))]
											 [call_site_line(edge->site)];

				to->calls = edge->calls;
				memcpy(to->inclusive, call_edge_inclusive(&all.graph, edge), sizeof(to->inclusive));
			}
		}
	}
	for (uint32_t f = 0; f < MODEL_FUNCTIONS; f++) {
		SEEDED_EQUAL(found.calls[f], has_calls ? expected->calls[f] : 0);
		for (uint32_t m = 0; m < metric_count; m++) {
			SEEDED_EQUAL(found.self[f][m], expected->self[f][m]);
			SEEDED_EQUAL(found.inclusive[f][m], expected->inclusive[f][m]);
		}
	}
	SEEDED_TRUE(!has_calls || memcmp(found.edges, expected->edges, sizeof(found.edges)) == 0);
	totals_free(&all);
}

static void totals_survive_each_writer(void)
{
	static simulation run;

	simulation_start(&run);
	simulation_advance(&run, random_below(600));
	write_and_read(cachegrind_write, &run.recorded);
	check_against(&run.expected, MODEL_METRICS, true);
	write_and_read(cachegrind_write, &reading.profile);
	check_against(&run.expected, MODEL_METRICS, true);
	write_and_read(kcachegrind_write, &run.recorded);
	check_against(&run.expected, MODEL_METRICS, true);
	write_and_read(webgrind_write, &run.recorded);
	check_against(&run.expected, MODEL_METRICS, true);
	SEEDED_TRUE(reading.profile.metrics[0].kind == METRIC_WALL);
	write_and_read(folded_write, &run.recorded);
	check_against(&run.expected, 1, false);
	SEEDED_TRUE(reading.profile.metrics[0].kind == METRIC_WALL && !reading.profile.metrics[0].is_sampled);
	SEEDED_TRUE(shorten_paths(&run.recorded, 1 + random_below(30), &run.current));
	simulation_advance(&run, random_below(200));
	write_and_read(kcachegrind_write, &run.recorded);
	check_against(&run.expected, MODEL_METRICS, true);
	simulation_free(&run);
}

static void reads_what_the_writers_write(void **state)
{
	for_each_seed(100, totals_survive_each_writer);
}

typedef struct xdebug_run {
	FILE *out;
	model expected;
	uint32_t on_stack[MODEL_FUNCTIONS];
	uint32_t calls_left;
} xdebug_run;

/* Makes up a call and writes it as Xdebug would. Returns its inclusive time. */
static uint64_t play_call(xdebug_run *run, uint32_t function, uint32_t depth)
{
	uint64_t self = random_below(1000), inclusive = self, costs[4];
	uint32_t callees[COUNT_OF(costs)], count = 0;

	run->on_stack[function]++;
	while (run->calls_left && depth < MODEL_DEPTH && count < COUNT_OF(costs) &&
		(depth < 4 || random_below(5) < 3)) {
		uint32_t callee = callees[count] = 1 + random_below(MODEL_FUNCTIONS - 1);
		model_edge *edge = &run->expected.edges[function][callee][count % MODEL_LINES];

		run->calls_left--;
		inclusive += costs[count] = play_call(run, callee, depth + 1);
		edge->calls++;
		edge->inclusive[0] += run->on_stack[callee] ? 0 : costs[count];
		count++;
	}
	run->expected.calls[function]++;
	run->expected.self[function][0] += self;
	run->expected.inclusive[function][0] += --run->on_stack[function] ? 0 : inclusive;

	fprintf(run->out, "fl=a.php\nfn=f%u\n1 %" PRIu64 " 0\n", function, self);
	for (uint32_t i = 0; i < count; i++) {
		fprintf(run->out, "cfn=f%u\ncalls=1 0 0\n%u %" PRIu64 " 0\n", callees[i], i % MODEL_LINES, costs[i]);
	}
	return inclusive;
}

static void check_xdebug_run(uint32_t calls)
{
	static xdebug_run run;
	char *text;
	size_t length;

	run = (xdebug_run){.out = open_memstream(&text, &length), .calls_left = calls};
	fputs("creator: xdebug 3.2.0\nevents: Time_(10ns) Memory_(bytes)\n", run.out);
	do {
		play_call(&run, random_below(MODEL_FUNCTIONS), 0);
	} while (run.calls_left);
	fputs("summary: 0 0\n", run.out);
	fclose(run.out);
	reading_whole(text);
	check_against(&run.expected, MODEL_METRICS, true);
	free(text);
}

static void check_short_xdebug_run(void)
{
	check_xdebug_run(random_below(300));
}

/* Long enough for the reader to merge its log of calls several times. */
static void check_long_xdebug_run(void)
{
	check_xdebug_run(120000);
}

static void counts_recursion_in_xdebugs_files_once(void **state)
{
	for_each_seed(100, check_short_xdebug_run);
	for_each_seed(2, check_long_xdebug_run);
}

static void names_notes_and_labels_come_back(void **state)
{
	static const char *const names[] = {
		"a<b>", " x ", "my%20app", "%3C", "%0A\n", "\xff", "f'2", "f#2", "(1) x"};
	profile *drawn = *state;
	fact_list labels = FACT_LIST;

	facts_set(&labels, fact_named(slice_of("a:b"), slice_of("c: d\n")));
	facts_set(&labels, fact_named(slice_of("blank"), slice_of("")));
	drawn->labels = &labels;
	drawn->creator = "profiler 1.0, PHP 8.5";
	drawn->command = "a.php <in: 1";
	drawn->pid = 42;
	facts_set_text(&drawn->facts, FACT_CALLS_NOT_COUNTED, "not counted");
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		sketch_call(drawn, CALL_TREE_ROOT, 3, names[i], 5);
	}
	write_and_read(cachegrind_write, drawn);
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		assert_string_equal(reading_function(names[i], 0), "1 5 5");
		assert_string_equal(reading_declaration(names[i]), "a.php:1");
	}
	assert_string_equal(reading.profile.creator, drawn->creator);
	assert_string_equal(reading.profile.command, drawn->command);
	assert_int_equal(reading.profile.pid, 42);
	assert_string_equal(reading_note(&reading.profile.facts, "Calls"), "not counted");
	assert_string_equal(reading_note(reading.profile.labels, "a:b"), "c: d\n");
	assert_string_equal(reading_note(reading.profile.labels, "blank"), "");

	write_and_read(folded_write, drawn);
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		assert_string_equal(reading_function(names[i], 0), "0 5 5");
	}
	facts_free(&labels);
}

static void every_prefix_of_our_file_is_cut_off(void **state)
{
	sketch_call(*state, sketch_call(*state, CALL_TREE_ROOT, 3, "f", 50), 4, "g", 700);

	captured file = captured_profile(cachegrind_write, *state);
	/* Nothing is lost once the summary's number has begun. */
	for (size_t length = strlen("version:"); length <= file.length - strlen("750\n\n"); length++) {
		reading_try(file.bytes, length);
		assert_true(reading.cut_off);
	}
	assert_string_equal(reading_function("f", 0), "1 50 750");
	free(file.bytes);
}

static void folded_stacks_keep_their_unit(void **state)
{
	profile *drawn = *state;

	sketch_call(drawn, CALL_TREE_ROOT, 3, "f", 50);
	facts_set_number(&drawn->facts, FACT_SAMPLES, 5);
	facts_set_number(&drawn->facts, FACT_CPU_INTERVAL_NS, 100);
	write_and_read(folded_write, drawn);
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_CPU);
	assert_true(reading.profile.metrics[0].is_sampled);
	assert_int_equal(facts_number(&reading.profile.facts, FACT_SAMPLES), 5);
	assert_int_equal(reading.symbols.functions.count, 2);
	drawn->metrics[0] = metric_of(METRIC_LIVE_BYTES);
	write_and_read(folded_write, drawn);
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_LIVE_BYTES);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SKETCH_TEST(folded_stacks_keep_their_unit),
		cmocka_unit_test(reads_what_the_writers_write),
		cmocka_unit_test(counts_recursion_in_xdebugs_files_once),
		SKETCH_TEST(names_notes_and_labels_come_back),
		SKETCH_TEST(every_prefix_of_our_file_is_cut_off),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
