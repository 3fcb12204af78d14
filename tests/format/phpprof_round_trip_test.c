#include "format/formats.h"
#include "format/phpprof_schema.h"
#include "model/shorten.h"
#include "no_memory.h"
#include "reading.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

#include <errno.h>
#include <stdlib.h>

#define LONGEST_TEXT 50000

static void write_and_read(const profile *source)
{
	captured file = captured_profile(phpprof_write, source);

	reading_try(file.bytes, file.length);
	assert_string_equal(reading.error, "");
	assert_false(reading.cut_off);
	free(file.bytes);
}

static void check_same_output(profile_writer write, const profile *first, const profile *second)
{
	captured a = captured_profile(write, first), b = captured_profile(write, second);

	SEEDED_TRUE(slice_equals((slice){a.bytes, a.length}, (slice){b.bytes, b.length}));
	free(a.bytes);
	free(b.bytes);
}

static void other_formats_come_out_the_same(void)
{
	static simulation run;

	simulation_start(&run);
	simulation_advance(&run, random_below(600));
	run.recorded.metrics[0].scale = random_below(4) ? (1 + random_below(3000)) / 997.0 : 1;
	if (random_below(2)) {
		SEEDED_TRUE(shorten_paths(&run.recorded, 1 + random_below(30), &run.current));
		simulation_advance(&run, random_below(200));
	}
	run.recorded.running.node = run.current;
	run.recorded.running.costs[0] = (int64_t) random_below(1000) - 100;
	write_and_read(&run.recorded);
	for (const profile_format *format = profile_formats; format->name; format++) {
		/* Reading applies the scale, which only phpprof keeps apart. */
		if (!format->is_lossless || run.recorded.metrics[0].scale == 1) {
			check_same_output(format->write, &run.recorded, &reading.profile);
		}
	}
	simulation_free(&run);
}

static void converts_to_what_the_writers_write(void **state)
{
	for_each_seed(100, other_formats_come_out_the_same);
}

/* Valid for the next few calls. Short ones come from a few awkward bytes, so that names meet. */
static slice random_text(void)
{
	static char buffers[4][LONGEST_TEXT];
	static uint32_t turn;
	char *bytes = buffers[turn++ % COUNT_OF(buffers)];
	uint32_t length = random_below(!random_below(500) ? LONGEST_TEXT : !random_below(10) ? 300 : 3);

	for (uint32_t i = 0; i < length; i++) {
		bytes[i] = length < 3 ? "a\0\xff\n"[random_below(4)] : (char) random_below(256);
	}
	return (slice){bytes, length};
}

static uint32_t random_number(void)
{
	return random_below(UINT32_MAX) >> random_below(32);
}

static uint32_t add_random_function(symbol_table *symbols)
{
	uint32_t file = symbols_add_file(symbols, random_text());
	symbol_parts parts = {
		.kind = (symbol_kind) random_below(SYMBOL_KIND_COUNT),
		.class_name = random_text(),
		.class_is_anonymous = random_below(2),
		.class_lines = {random_number(), random_number()},
		.has_object = random_below(2),
		.name = random_text(),
		.place = random_text(),
		.lines = {random_number(), random_number()},
	};
	uint32_t function = symbols_add(symbols, &parts, file, random_number(), random_number());

	if (!random_below(3)) {
		function = symbols_add(symbols, &parts, file, random_number(), random_number());
	}
	if (!random_below(3)) {
		parts = symbols_parts(symbols, function);
		parts.detail_kind = (detail_kind) (1 + random_below(DETAIL_KIND_COUNT - 1));
		/* The id makes the name a new one. */
		parts.detail = (slice){(const char *) &function, sizeof(function)};
		function = symbols_add_transient(symbols, &parts, function);
	}
	return function;
}

static void check_same_function(const symbol_table *symbols, uint32_t written, uint32_t read)
{
	if (written == SYMBOL_NONE || read == SYMBOL_NONE) {
		SEEDED_EQUAL(read, written);
		return;
	}

	symbol_parts a = symbols_parts(symbols, written), b = symbols_parts(&reading.symbols, read);
	SEEDED_TRUE(
		slice_equals(symbols_function_name(symbols, written), symbols_function_name(&reading.symbols, read)));
	SEEDED_TRUE(slice_equals(symbols_file_of(symbols, written), symbols_file_of(&reading.symbols, read)));
	SEEDED_EQUAL(symbols_function(&reading.symbols, read)->line, symbols_function(symbols, written)->line);
	SEEDED_EQUAL(
		symbols_function(&reading.symbols, read)->ordinal, symbols_function(symbols, written)->ordinal);
	SEEDED_TRUE(a.kind == b.kind && a.detail_kind == b.detail_kind && a.namesake == b.namesake);
	SEEDED_TRUE(a.has_object == b.has_object && a.class_is_anonymous == b.class_is_anonymous);
	SEEDED_TRUE(a.lines.first == b.lines.first && a.lines.last == b.lines.last);
	SEEDED_TRUE(a.class_lines.first == b.class_lines.first && a.class_lines.last == b.class_lines.last);
	SEEDED_TRUE(slice_equals(a.class_name, b.class_name) && slice_equals(a.name, b.name));
	SEEDED_TRUE(slice_equals(a.place, b.place) && slice_equals(a.detail, b.detail));
}

static void check_same_facts(const fact_list *written, const fact_list *read)
{
	size_t cursors[2] = {0};
	fact a, b;

	while (facts_next(written, &cursors[0], &a)) {
		SEEDED_TRUE(facts_next(read, &cursors[1], &b));
		SEEDED_TRUE(a.kind == b.kind && a.number == b.number);
		SEEDED_TRUE(slice_equals(a.name, b.name) && slice_equals(a.text, b.text));
	}
	SEEDED_TRUE(!facts_next(read, &cursors[1], &b));
}

/* Reading derives the processor's time from these two. */
static bool gains_cpu(const profile *written)
{
	return profile_find_metric(written, METRIC_WALL) >= 0 &&
		profile_find_metric(written, METRIC_OFF_CPU) >= 0 &&
		profile_find_metric(written, METRIC_ON_CPU) < 0 && written->metric_count < PROFILE_MAX_METRICS;
}

static void check_cpu(const profile *read, const call_node *node)
{
	int64_t wall = node->costs[profile_find_metric(read, METRIC_WALL)];
	int64_t wait = node->costs[profile_find_metric(read, METRIC_OFF_CPU)];

	SEEDED_EQUAL(read->metrics[read->metric_count - 1].kind, METRIC_ON_CPU);
	SEEDED_EQUAL(node->costs[read->metric_count - 1], wall > wait ? wall - wait : 0);
}

static void check_same_profile(const profile *written, const profile *read)
{
	SEEDED_EQUAL(read->pid, written->pid);
	check_same_facts(&written->facts, &read->facts);
	check_same_facts(written->labels, read->labels);
	SEEDED_EQUAL(read->metric_count, written->metric_count + gains_cpu(written));
	for (uint32_t i = 0; i < written->metric_count; i++) {
		const metric *a = &written->metrics[i], *b = &read->metrics[i];

		SEEDED_TRUE(a->kind == b->kind && a->unit == b->unit && a->is_sampled == b->is_sampled);
		SEEDED_TRUE(strcmp(a->name, b->name) == 0 && strcmp(a->foreign_spelling, b->foreign_spelling) == 0);
	}
	SEEDED_EQUAL(read->tree.nodes.count, written->tree.nodes.count);
	for (uint32_t number = 0; number < written->tree.nodes.count; number++) {
		const call_node *a = call_tree_node(&written->tree, number), *b = call_tree_node(&read->tree, number);

		SEEDED_TRUE(a->parent == b->parent && a->calls == b->calls);
		SEEDED_EQUAL(call_site_line(b->site), call_site_line(a->site));
		check_same_function(written->symbols, call_site_function(a->site), call_site_function(b->site));
		for (uint32_t i = 0; i < written->metric_count; i++) {
			SEEDED_EQUAL(b->costs[i], profile_raw_cost(written, number, i));
		}
		if (gains_cpu(written)) {
			check_cpu(read, b);
		}
	}
}

static void add_random_nodes(profile *drawn, uint32_t count)
{
	for (uint32_t function = profile_root(drawn); count > 0; count--) {
		uint32_t parent = random_below(drawn->tree.nodes.count);

		if (call_tree_function(&drawn->tree, parent) == SYMBOL_NONE) {
			continue;
		}
		function = random_below(4) ? function : add_random_function(drawn->symbols);

		call_site site = call_site_of(random_below(8) ? function : SYMBOL_NONE, random_number());
		uint32_t child = call_tree_child(&drawn->tree, parent, site);
		call_node *node = call_tree_node(&drawn->tree, child);
		node->calls = (uint64_t) random_number() << random_below(16);
		for (uint32_t i = 0; i < drawn->metric_count; i++) {
			node->costs[i] = ((int64_t) random_number() << random_below(16)) - 3;
		}
	}
}

static void any_profile_comes_back(void)
{
	metric metrics[PROFILE_MAX_METRICS];
	fact_list labels = FACT_LIST;
	symbol_table symbols;
	profile drawn;

	for (uint32_t i = 0; i < PROFILE_MAX_METRICS; i++) {
		metrics[i] = metric_of((metric_kind) random_below(METRIC_FOREIGN + 1));
		metrics[i].is_sampled = random_below(2);
		if (metrics[i].kind == METRIC_FOREIGN) {
			strcpy(metrics[i].foreign_spelling, "D1mr \xff");
		}
	}
	symbols_init(&symbols);
	SEEDED_TRUE(profile_init(
		&drawn, &symbols, metrics, 1 + random_below(PROFILE_MAX_METRICS), add_random_function(&symbols)));
	drawn.pid = random_number();
	drawn.labels = &labels;
	for (uint32_t count = random_below(40); count > 0; count--) {
		fact_kind kind = (fact_kind) random_below(FACT_NAMED + 1);
		uint64_t number =
			kind == FACT_ENDING ? random_below(ENDING_KIND_COUNT) : UINT64_MAX >> random_below(64);

		facts_set(&drawn.facts, (fact){kind, number, random_text(), random_text()});
		facts_set(&labels, fact_named(random_text(), random_text()));
	}
	add_random_nodes(&drawn, random_below(random_below(4) ? 100 : 5000));
	write_and_read(&drawn);
	check_same_profile(&drawn, &reading.profile);
	profile_free(&drawn);
	facts_free(&labels);
	symbols_free(&symbols);
}

static void keeps_the_whole_model(void **state)
{
	for_each_seed(100, any_profile_comes_back);
}

static void leaves_out_what_the_profile_does_not_use(void **state)
{
	profile *drawn = *state;
	symbol_table *symbols = drawn->symbols;
	symbol_parts twin = {.name = slice_of("twin")};
	uint32_t unused = symbols_add(symbols, &twin, symbols_add_file(symbols, slice_of("unused.php")), 1, 0);

	symbols_add_transient(symbols, &(symbol_parts){.name = slice_of("dropped")}, unused);
	symbols_drop_transients(symbols);
	sketch_call(drawn, CALL_TREE_ROOT, 3, "twin", 5);
	write_and_read(drawn);
	assert_int_equal(reading.symbols.functions.count, 2);
	assert_int_equal(string_set_count(&reading.symbols.files), 1);
	assert_string_equal(reading_function("twin#2", 0), "1 5 5");
}

/* Another program's file can have these, and the table then puts the number after the detail. */
static void namesakes_with_details_keep_their_names(void **state)
{
	profile *drawn = *state;
	symbol_parts parts = {.name = slice_of("f"), .detail_kind = DETAIL_HOOK, .detail = slice_of("init")};

	for (uint32_t line = 1; line <= 2; line++) {
		uint32_t function = symbols_add(drawn->symbols, &parts, 0, line, 0);

		call_tree_child(&drawn->tree, CALL_TREE_ROOT, call_site_of(function, 1));
	}
	write_and_read(drawn);
	check_same_output(cachegrind_write, drawn, &reading.profile);
}

static void the_checksum_is_fletcher_64(void **state)
{
	enum {
		WORDS = 200000
	};
	char *bytes = malloc((size_t) 4 * WORDS);
	uint64_t sum = 0, sum_of_sums = 0;

	assert_int_equal(phpprof_checksum(slice_of("abcde")), UINT64_C(0xC8C6C527646362C6));
	assert_int_equal(phpprof_checksum(slice_of("abcdefgh")), UINT64_C(0x312E2B28CCCAC8C6));
	assert_non_null(bytes);
	for (size_t i = 0; i < WORDS; i++) {
		phpprof_store32(bytes + 4 * i, UINT32_MAX - 1);
		sum = (sum + UINT32_MAX - 1) % UINT32_MAX;
		sum_of_sums = (sum_of_sums + sum) % UINT32_MAX;
	}
	assert_int_equal(phpprof_checksum((slice){bytes, (size_t) 4 * WORDS}), sum_of_sums << 32 | sum);
	free(bytes);
}

static void the_writer_reports_a_lack_of_memory(void **state)
{
	captured file;
	sink out;

	sketch_call(*state, CALL_TREE_ROOT, 3, "f", 5);
	captured_open(&file, &out, false);
	no_memory_begin();
	phpprof_write(&out, *state);
	no_memory_end();
	assert_int_equal(sink_close(&out), ENOMEM);
	free(file.bytes);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(converts_to_what_the_writers_write),
		cmocka_unit_test(keeps_the_whole_model),
		SKETCH_TEST(leaves_out_what_the_profile_does_not_use),
		SKETCH_TEST(namesakes_with_details_keep_their_names),
		cmocka_unit_test(the_checksum_is_fletcher_64),
		SKETCH_TEST(the_writer_reports_a_lack_of_memory),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
