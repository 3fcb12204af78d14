#include "captured.h"
#include "format/formats.h"
#include "format/pprof_schema.h"
#include "format/write/protobuf_message.h"
#include "format/write/stack_walk.h"
#include "model/shorten.h"
#include "model/totals.h"
#include "reading.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

#include <stdlib.h>

/* Returns the file's size. */
static size_t write_and_load(profile_writer write, const profile *source)
{
	captured file = captured_profile(write, source);

	if (!reading_try(file.bytes, file.length)) {
		fail_msg("%s", reading.error);
	}
	free(file.bytes);
	return file.length;
}

static uint32_t loaded_function_named(slice name)
{
	for (uint32_t i = 0; i < reading.symbols.functions.count; i++) {
		if (slice_equals(symbols_function_name(&reading.symbols, i), name)) {
			return i;
		}
	}
	fail_msg("there is no function %s", name.bytes);
	return SYMBOL_NONE;
}

static uint32_t loaded_function(const profile *source, uint32_t function)
{
	if (function == SYMBOL_NONE) {
		return SYMBOL_NONE;
	}

	uint32_t twin = loaded_function_named(symbols_function_name(source->symbols, function));
	const function_symbol *before = symbols_function(source->symbols, function);
	const function_symbol *after = symbols_function(&reading.symbols, twin);
	SEEDED_EQUAL(after->line, before->line);
	SEEDED_TRUE(slice_equals(
		symbols_file_name(&reading.symbols, after->file), symbols_file_name(source->symbols, before->file)));
	return twin;
}

static call_site loaded_site(const profile *source, call_site site)
{
	return call_site_of(loaded_function(source, call_site_function(site)), call_site_line(site));
}

static void check_same_tree(const profile *source)
{
	const call_tree *tree = &reading.profile.tree;
	uint32_t *twins = calloc(source->tree.nodes.count, sizeof(*twins));

	SEEDED_EQUAL(tree->nodes.count, source->tree.nodes.count);
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		const call_node *node = call_tree_node(&source->tree, i);
		call_site site = loaded_site(source, node->site);

		twins[i] = i == CALL_TREE_ROOT ? i : call_tree_find(tree, twins[node->parent], site);
		SEEDED_TRUE(twins[i] != CALL_TREE_NONE);
		SEEDED_EQUAL(call_tree_node(tree, twins[i])->site, site);
		SEEDED_EQUAL(call_tree_node(tree, twins[i])->calls, node->calls);
		for (uint32_t m = 0; m < source->metric_count; m++) {
			SEEDED_EQUAL(call_tree_node(tree, twins[i])->costs[m], node->costs[m]);
		}
	}
	free(twins);
}

static void check_same_pathless_edges(const profile *source)
{
	call_graph *graph = &reading.profile.pathless;

	for (uint32_t i = 0; i < source->pathless.edges.count; i++) {
		const call_edge *edge = call_graph_edge(&source->pathless, i);
		const call_edge *twin = call_graph_edge(graph,
			call_graph_add(graph, loaded_function(source, edge->caller), loaded_site(source, edge->site)));

		SEEDED_EQUAL(twin->calls, edge->calls);
		for (uint32_t cost = 0; cost < 2 * source->metric_count; cost++) {
			SEEDED_EQUAL(twin->costs[cost], edge->costs[cost]);
		}
	}
	SEEDED_EQUAL(graph->edges.count, source->pathless.edges.count);
}

/* Goes on from where the program stands, now and then far past the depth at which stacks are abridged. */
static void add_descent_and_lines(simulation *run)
{
	call_tree *tree = &run->recorded.tree;
	uint32_t node = run->current;

	for (uint32_t left = random_below(4 * STACK_WHOLE_DEPTH); left; left--) {
		bool is_line = random_below(4) == 0;
		uint32_t function = is_line ? SYMBOL_NONE : random_below(run->function_count);
		uint32_t child = call_tree_child(tree, node, call_site_of(function, random_below(MODEL_LINES)));

		call_tree_node(tree, child)->calls += is_line ? 0 : random_below(2);
		call_tree_node(tree, child)->costs[0] += (int64_t) random_below(2) * random_below(1000);
		node = is_line || random_below(5) == 0 ? node : child;
	}
}

static void round_trip(void)
{
	simulation run;

	simulation_start(&run);
	simulation_advance(&run, random_below(1000));
	add_descent_and_lines(&run);
	if (random_below(2)) {
		SEEDED_TRUE(shorten_paths(&run.recorded, 1 + random_below(400), &run.current));
	}
	write_and_load(pprof_write, &run.recorded);
	SEEDED_EQUAL(reading.profile.metric_count, MODEL_METRICS);
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_WALL);
	assert_int_equal(reading.profile.metrics[1].kind, METRIC_MEMORY_GROWTH);
	check_same_tree(&run.recorded);
	check_same_pathless_edges(&run.recorded);
	simulation_free(&run);
}

static void every_node_and_pathless_edge_comes_back(void **state)
{
	for_each_seed(150, round_trip);
}

static void webgrind_round_trip(void)
{
	simulation run;
	totals actual;

	simulation_start(&run);
	simulation_advance(&run, random_below(300));
	write_and_load(webgrind_write, &run.recorded);
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_WALL);
	SEEDED_EQUAL(reading.profile.metric_count, MODEL_METRICS);
	SEEDED_TRUE(totals_compute(&actual, &reading.profile));
	for (uint32_t function = 1; function < MODEL_FUNCTIONS; function++) {
		if (run.expected.calls[function]) {
			uint32_t twin = loaded_function_named(symbols_function_name(&run.symbols, function));

			SEEDED_EQUAL(totals_function(&actual, twin)->calls, run.expected.calls[function]);
			for (uint32_t m = 0; m < MODEL_METRICS; m++) {
				SEEDED_EQUAL(totals_self(&actual, twin)[m], run.expected.self[function][m]);
				SEEDED_EQUAL(totals_inclusive(&actual, twin)[m], run.expected.inclusive[function][m]);
			}
		}
	}
	totals_free(&actual);
	simulation_free(&run);
}

static void the_true_numbers_come_back_from_the_webgrind_format(void **state)
{
	for_each_seed(100, webgrind_round_trip);
}

static void check_same_notes(const fact_list *actual, const fact_list *expected)
{
	size_t cursor = 0;
	fact before, after;

	for (size_t expected_cursor = 0; facts_next(expected, &expected_cursor, &before);) {
		assert_true(facts_next(actual, &cursor, &after));
		assert_true(slice_equals(after.name, before.name));
		assert_true(slice_equals(after.text, before.text));
	}
	assert_false(facts_next(actual, &cursor, &after));
}

static void names_notes_and_labels_come_back_byte_for_byte(void **state)
{
	static const char odd[] = " a: b\n\xff%FF%20; ";
	profile *drawn = *state;
	fact_list labels = FACT_LIST;

	facts_set(&labels, fact_named(slice_of(odd), (slice){"a\0b", 3}));
	facts_set(&labels, fact_named(slice_of("empty"), slice_of("")));
	facts_set(&labels, fact_named(slice_of(pprof_mark_names[PPROF_MARK_PATHLESS]), slice_of("1")));
	drawn->labels = &labels;
	drawn->creator = "me";
	drawn->command = odd;
	drawn->pid = 4711;
	facts_set(&drawn->facts, fact_named(slice_of(odd), slice_of(odd)));
	facts_set(&drawn->facts, fact_named(slice_of("Empty"), slice_of("")));
	sketch_call(drawn, CALL_TREE_ROOT, 3, odd, 5);

	write_and_load(pprof_write, drawn);
	check_same_tree(drawn);
	check_same_notes(&reading.profile.facts, &drawn->facts);
	check_same_notes(&reading.labels, &labels);
	assert_string_equal(reading.creator, "me");
	assert_string_equal(reading.command, odd);
	assert_int_equal(reading.profile.pid, 4711);
	facts_free(&labels);
}

static void deep_recursion_takes_a_few_bytes_a_level(void **state)
{
	uint32_t node = CALL_TREE_ROOT, depth = 100000;

	for (uint32_t i = 0; i < depth; i++) {
		node = sketch_call(*state, node, 2, "down", 7);
	}
	assert_in_range(write_and_load(pprof_write, *state), depth, 40 * depth);
	check_same_tree(*state);
}

static void a_cut_off_file_gives_its_whole_samples(void **state)
{
	sketch_call(*state, sketch_call(*state, CALL_TREE_ROOT, 1, "outer", 5), 2, "inner", 70);

	captured file = captured_profile(pprof_write, *state);
	assert_true(reading_try(file.bytes, file.length - 1));
	assert_true(reading.cut_off);
	assert_int_equal(profile_sum(&reading.profile, 0), 5);
	free(file.bytes);
}

static bool costs_fit_the_total(const profile *source)
{
	uint32_t root = call_site_function(call_tree_node(&source->tree, CALL_TREE_ROOT)->site);
	totals all;
	bool fit = totals_compute(&all, source);

	for (uint32_t m = 0; fit && m < source->metric_count; m++) {
		fit = totals_inclusive(&all, root)[m] == all.sums[m];
		for (uint32_t function = 0; function < all.functions.count; function++) {
			fit &= totals_inclusive(&all, function)[m] <= all.sums[m];
		}
	}
	totals_free(&all);
	return fit;
}

static void no_function_outgrows_the_total_where_pathless_edges_are_cut_off(void **state)
{
	uint32_t read_count = 0;

	reading_whole(
		"events: A\nfn={main}\n1 1\ncfn=a\ncalls=1 0 0\n1 90\nfn=a\n1 10\ncfn=b\ncalls=1 0 0\n1 80\n"
		"fn=b\n1 80\n");

	captured file = captured_profile(pprof_write, &reading.profile);
	for (size_t length = 1; length <= file.length; length++) {
		if (reading_try(file.bytes, length)) {
			read_count += reading.profile.pathless.edges.count > 0;
			assert_true(costs_fit_the_total(&reading.profile));
		}
	}
	assert_true(read_count > 1);
	assert_string_equal(reading_function("a", 0), "1 10 90");
	free(file.bytes);
}

static void damage(void)
{
	simulation run;

	simulation_start(&run);
	simulation_advance(&run, 60);
	SEEDED_TRUE(shorten_paths(&run.recorded, 4, &run.current));

	captured file = captured_profile(pprof_write, &run.recorded);
	for (uint32_t left = 1 + random_below(3); left; left--) {
		file.bytes[random_below((uint32_t) file.length)] = (char) random_below(random_below(2) ? 256 : 20);
	}
	if (reading_try(file.bytes, file.length)) {
		SEEDED_TRUE(costs_fit_the_total(&reading.profile));
		free(captured_profile(pprof_write, &reading.profile).bytes);
	} else {
		SEEDED_TRUE(reading.error[0]);
	}
	free(file.bytes);
	simulation_free(&run);
}

static void a_damaged_file_gives_a_usable_profile_or_a_cause(void **state)
{
	for_each_seed(1000, damage);
}

static void add_pair(message *to, uint32_t field, uint64_t first, uint64_t second)
{
	message pair = message_for(to->out);

	message_add_number(&pair, 1, first);
	message_add_number(&pair, 2, second);
	message_nest(to, field, &pair);
	message_free(&pair);
}

/* In the manner of Go's CPU profiles: sparse ids, an inlined call, unpacked numbers, and the strings last. */
static bool load_foreign(uint64_t location, int64_t ns)
{
	static const char *const strings[] = {
		"", "samples", "count", "cpu", "nanoseconds", "main.run", "main.%0A"};
	captured bytes;
	sink out;
	message file = message_for(&out), record = message_for(&out);

	captured_open(&bytes, &out, true);
	add_pair(&file, PPROF_SAMPLE_TYPE, 1, 2);
	add_pair(&file, PPROF_SAMPLE_TYPE, 3, 4);
	for (int i = 0; i < 2; i++) {
		message_add_number(&record, PPROF_SAMPLE_LOCATION, location);
		message_add_number(&record, PPROF_SAMPLE_VALUE, 3);
		message_add_number(&record, PPROF_SAMPLE_VALUE, (uint64_t) ns);
		message_nest(&file, PPROF_SAMPLE, &record);
	}
	message_add_number(&record, PPROF_LOCATION_ID, UINT64_MAX);
	add_pair(&record, PPROF_LOCATION_LINE, 800, 12);
	add_pair(&record, PPROF_LOCATION_LINE, 900, 34);
	message_nest(&file, PPROF_LOCATION, &record);
	add_pair(&file, PPROF_FUNCTION, 900, 5);
	add_pair(&file, PPROF_FUNCTION, 800, 6);
	for (size_t i = 0; i < COUNT_OF(strings); i++) {
		message_add_bytes(&file, PPROF_STRING, slice_of(strings[i]));
	}
	message_send(&file);
	assert_int_equal(sink_close(&out), 0);
	message_free(&file);
	message_free(&record);

	bool is_read = reading_try(bytes.bytes, bytes.length);
	free(bytes.bytes);
	return is_read;
}

static void a_foreign_file_gets_a_root_and_our_unit_of_time(void **state)
{
	const call_tree *tree = &reading.profile.tree;

	assert_true(load_foreign(UINT64_MAX, 1005));
	assert_int_equal(reading.profile.metric_count, 1);
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_CPU);
	assert_int_equal(tree->nodes.count, 4);
	assert_int_equal(
		call_tree_node(tree, 0)->site, call_site_of(loaded_function_named(slice_of("{root}")), 0));
	assert_int_equal(
		call_tree_node(tree, 1)->site, call_site_of(loaded_function_named(slice_of("main.run")), 0));
	assert_int_equal(
		call_tree_node(tree, 2)->site, call_site_of(loaded_function_named(slice_of("main.%0A")), 34));
	assert_int_equal(call_tree_node(tree, 3)->site, call_site_of(SYMBOL_NONE, 12));
	assert_int_equal(call_tree_node(tree, 3)->costs[0], 201);

	assert_int_equal(facts_number(&reading.profile.facts, FACT_SAMPLES), 6);
	assert_true(facts_have(&reading.profile.facts, FACT_CALLS_NOT_COUNTED));
}

static void check_refusal(uint64_t location, int64_t ns, const char *cause)
{
	assert_false(load_foreign(location, ns));
	assert_non_null(strstr(reading.error, cause));
}

static void a_faulty_sample_is_refused_with_its_cause(void **state)
{
	check_refusal(7, 10, "has no location 7");
	check_refusal(UINT64_MAX, -10, "negative");
	check_refusal(UINT64_MAX, INT64_MAX, "limit");
}

/* One sample of 2 units, in new > run > malloc(size_t) > brk. */
static void load_with(const char *unit_name, const char *drop, const char *keep)
{
	const char *const strings[] = {"", "brk", "malloc(size_t)", "run", "new", "wall", unit_name, drop, keep};
	captured bytes;
	sink out;
	message file = message_for(&out), record = message_for(&out);

	captured_open(&bytes, &out, true);
	add_pair(&file, PPROF_SAMPLE_TYPE, 5, 6);
	for (uint64_t id = 1; id <= 4; id++) {
		add_pair(&file, PPROF_FUNCTION, id, id);
		message_add_number(&record, PPROF_LOCATION_ID, id);
		add_pair(&record, PPROF_LOCATION_LINE, id, 10 + id);
		message_nest(&file, PPROF_LOCATION, &record);
	}
	for (uint64_t id = 1; id <= 4; id++) {
		message_add_number(&record, PPROF_SAMPLE_LOCATION, id);
	}
	message_add_number(&record, PPROF_SAMPLE_VALUE, 2);
	message_nest(&file, PPROF_SAMPLE, &record);
	message_add_number(&file, PPROF_DROP_FRAMES, 7);
	message_add_number(&file, PPROF_KEEP_FRAMES, 8);
	for (size_t i = 0; i < COUNT_OF(strings); i++) {
		message_add_bytes(&file, PPROF_STRING, slice_of(strings[i]));
	}
	message_send(&file);
	assert_int_equal(sink_close(&out), 0);
	message_free(&file);
	message_free(&record);
	assert_true(reading_try(bytes.bytes, bytes.length));
	free(bytes.bytes);
}

static void units_may_be_spelt_as_pprof_allows(void **state)
{
	static const char *const cases[][2] = {{"ns", "0 0 0"}, {"us", "0 200 200"}, {"\u03bcs", "0 200 200"},
		{"ms", "0 200000 200000"}, {"Millisecond", "0 200000 200000"}, {"s", "0 200000000 200000000"}};

	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		load_with(cases[i][0], "", "");
		assert_int_equal(reading.profile.metrics[0].unit, UNIT_NS);
		assert_string_equal(reading_function("brk", 0), cases[i][1]);
	}
	load_with("B", "", "");
	assert_int_equal(reading.profile.metrics[0].unit, UNIT_BYTES);
}

static void a_dropped_frame_gives_its_cost_to_its_caller(void **state)
{
	load_with("count", "new|(?:m|c)alloc|ru", "");
	assert_string_equal(reading_function("new", 0), "0 0 2");
	assert_string_equal(reading_function("run", 0), "0 2 2");
	load_with("count", ".*alloc|b.k", "m.*");
	assert_string_equal(reading_function("malloc(size_t)", 0), "0 2 2");
	assert_string_equal(reading_note(&reading.profile.facts, "Frames"), "absent");
}

static void a_pattern_that_cannot_be_used_is_noted(void **state)
{
	static const char *const patterns[] = {"br\\w", "(?i)BRK", "(brk", "brk\\", "(b{255}){255}"};

	for (size_t i = 0; i < COUNT_OF(patterns); i++) {
		load_with("count", "brk", patterns[i]);
		assert_string_equal(reading_function("brk", 0), "0 2 2");
		assert_string_not_equal(reading_note(&reading.profile.facts, "Frames"), "absent");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(units_may_be_spelt_as_pprof_allows),
		cmocka_unit_test(a_dropped_frame_gives_its_cost_to_its_caller),
		cmocka_unit_test(a_pattern_that_cannot_be_used_is_noted),
		cmocka_unit_test(every_node_and_pathless_edge_comes_back),
		cmocka_unit_test(the_true_numbers_come_back_from_the_webgrind_format),
		SKETCH_TEST(names_notes_and_labels_come_back_byte_for_byte),
		SKETCH_TEST(deep_recursion_takes_a_few_bytes_a_level),
		SKETCH_TEST(a_cut_off_file_gives_its_whole_samples),
		cmocka_unit_test(no_function_outgrows_the_total_where_pathless_edges_are_cut_off),
		cmocka_unit_test(a_damaged_file_gives_a_usable_profile_or_a_cause),
		cmocka_unit_test(a_foreign_file_gets_a_root_and_our_unit_of_time),
		cmocka_unit_test(a_faulty_sample_is_refused_with_its_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
