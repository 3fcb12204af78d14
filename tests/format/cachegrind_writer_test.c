#include "format/formats.h"

#include "captured.h"
#include "no_memory.h"
#include "model/shorten.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

/* Reads the file of a simulation back into a model. */
typedef struct reader {
	char *next;
	model parsed;
	uint32_t function_by_id[MODEL_FUNCTIONS + 1];
	uint32_t defined;
} reader;

static bool consume(reader *in, const char *literal)
{
	bool matches = strncmp(in->next, literal, strlen(literal)) == 0;

	in->next += matches ? strlen(literal) : 0;
	return matches;
}

static uint64_t number_after(reader *in, const char *literal)
{
	SEEDED_TRUE(consume(in, literal) && *in->next >= '0' && *in->next <= '9');
	return strtoull(in->next, &in->next, 10);
}

static void add_costs(reader *in, uint64_t *costs)
{
	for (uint32_t m = 0; m < MODEL_METRICS; m++) {
		costs[m] += number_after(in, " ");
	}
	SEEDED_TRUE(consume(in, "\n"));
}

/* Skips the rest of the file's line. Only a block may define a name: callees come first. */
static uint32_t read_function(reader *in, const char *key, bool may_define)
{
	in->next += strcspn(in->next, "\n");

	uint64_t id = number_after(in, key);
	if (may_define && id == in->defined + 1) {
		in->function_by_id[++in->defined] = (uint32_t) number_after(in, ") f");
		SEEDED_TRUE(consume(in, "\n"));
	} else {
		SEEDED_TRUE(id >= 1 && id <= in->defined && consume(in, ")\n"));
	}
	return in->function_by_id[id];
}

static void read_block(reader *in)
{
	uint32_t caller = read_function(in, "\nfn=(", true);

	SEEDED_EQUAL(number_after(in, ""), 1);
	add_costs(in, in->parsed.self[caller]);
	while (consume(in, "cfl=")) {
		uint32_t callee = read_function(in, "\ncfn=(", false);
		uint64_t calls = number_after(in, "calls=");
		model_edge *edge = &in->parsed.edges[caller][callee][number_after(in, " 0 0\n")];

		edge->calls += calls;
		add_costs(in, edge->inclusive);
	}
	SEEDED_TRUE(consume(in, "\n"));
}

static void check_a_random_program(void)
{
	simulation run;

	simulation_start(&run);
	simulation_advance(&run, random_below(1000));
	if (random_below(2)) {
		SEEDED_TRUE(shorten_paths(&run.recorded, random_below(30), &run.current));
		simulation_advance(&run, random_below(200));
	}

	captured file = captured_profile(cachegrind_write, &run.recorded);
	reader in = {.next = strstr(file.bytes, "events:")};
	SEEDED_TRUE(in.next && consume(&in, "events: Time_(10ns) Memory_(bytes)\n\n"));
	while (consume(&in, "fl=")) {
		read_block(&in);
	}
	SEEDED_TRUE(consume(&in, "summary:"));
	add_costs(&in, in.parsed.sums);
	SEEDED_TRUE(consume(&in, "\n") && !*in.next);

	SEEDED_TRUE(memcmp(in.parsed.self, run.expected.self, sizeof(in.parsed.self)) == 0);
	SEEDED_TRUE(memcmp(in.parsed.edges, run.expected.edges, sizeof(in.parsed.edges)) == 0);
	SEEDED_TRUE(memcmp(in.parsed.sums, run.expected.sums, sizeof(in.parsed.sums)) == 0);
	free(file.bytes);
	simulation_free(&run);
}

static void any_profile_parses_back_to_the_same_numbers(void **state)
{
	for_each_seed(300, check_a_random_program);
}

static void assert_file_has(const profile *drawn, const char *expected)
{
	captured file = captured_profile(cachegrind_write, drawn);

	if (!strstr(file.bytes, expected)) {
		fail_msg("expected:\n%s\nin:\n%.2000s", expected, file.bytes);
	}
	free(file.bytes);
}

static void the_layout_is_xdebugs(void **state)
{
	profile *drawn = *state;

	drawn->creator = "profiler 0.1.0";
	drawn->command = "a.php";
	drawn->pid = 12;
	facts_set_text(&drawn->facts, FACT_MODE, "profile");
	sketch_function(drawn, "never_called");
	sketch_call(drawn, CALL_TREE_ROOT, 9, "work", 20);
	sketch_call(drawn, CALL_TREE_ROOT, 9, "work", 30);
	assert_file_has(drawn,
		"version: 1\ncreator: xdebug 3 compatible (profiler 0.1.0)\ncmd: a.php\npid: 12\npart: 1\n"
		"desc: Mode: profile\npositions: line\n\nevents: Time_(10ns)\n\n"
		"fl=(1) a.php\nfn=(1) work\n1 50\n\n"
		"fl=(1)\nfn=(2) {main}\n1 0\ncfl=(1)\ncfn=(1)\ncalls=2 0 0\n9 50\n\n"
		"summary: 50\n\n");
}

static void a_cycle_starts_with_an_empty_block(void **state)
{
	profile *drawn = *state;

	sketch_call(
		drawn, sketch_call(drawn, sketch_call(drawn, CALL_TREE_ROOT, 2, "a", 1), 3, "b", 10), 4, "a", 100);
	assert_file_has(drawn,
		"fl=(1) a.php\nfn=(1) a\n1 0\n\n"
		"fl=(1)\nfn=(2) b\n1 10\ncfl=(1)\ncfn=(1)\ncalls=1 0 0\n4 0\n\n"
		"fl=(1)\nfn=(1)\n1 101\ncfl=(1)\ncfn=(2)\ncalls=1 0 0\n3 110\n\n");
}

static void header_values_stay_whole_and_on_one_line(void **state)
{
	profile *drawn = *state;

	drawn->command = "a: b\n.php";
	facts_set(&drawn->facts, fact_named(slice_of("Why: not"), slice_of("c: d\n")));
	assert_file_has(drawn, "\ncmd: a:%20b%0A.php\n");
	assert_file_has(drawn, "\ndesc: Why%3A not: c:%20d%0A\n");
}

static void a_call_record_never_has_zero_calls(void **state)
{
	profile *drawn = *state;

	call_tree_node(&drawn->tree, sketch_call(drawn, CALL_TREE_ROOT, 2, "begun_earlier", 5))->calls = 0;
	assert_file_has(drawn, "calls=1 0 0\n2 5\n");
}

static void a_long_chain_of_functions_needs_no_deep_stack(void **state)
{
	profile *drawn = *state;

	for (uint32_t i = 0, node = CALL_TREE_ROOT; i < 100000; i++) {
		char name[16];

		snprintf(name, sizeof(name), "f%u", i);
		node = sketch_call(drawn, node, 2, name, 1);
	}
	assert_file_has(drawn, "fn=(100001) {main}\n1 0\ncfl=(1)\ncfn=(100000)\ncalls=1 0 0\n2 100000\n");
}

static void running_out_of_memory_is_left_in_the_sink(void **state)
{
	captured file;
	sink out;

	captured_open(&file, &out, false);
	no_memory_begin();
	cachegrind_write(&out, *state);
	no_memory_end();
	assert_int_equal(sink_close(&out), ENOMEM);
	free(file.bytes);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_profile_parses_back_to_the_same_numbers),
		SKETCH_TEST(the_layout_is_xdebugs),
		SKETCH_TEST(a_cycle_starts_with_an_empty_block),
		SKETCH_TEST(header_values_stay_whole_and_on_one_line),
		SKETCH_TEST(a_call_record_never_has_zero_calls),
		SKETCH_TEST(a_long_chain_of_functions_needs_no_deep_stack),
		SKETCH_TEST(running_out_of_memory_is_left_in_the_sink),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
