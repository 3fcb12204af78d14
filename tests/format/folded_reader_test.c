#include "format/read/read_limits.h"
#include "reading.h"

#include <stdlib.h>

#define OURS "{main};{Metric: Time_(10ns)};{Samples: 3} 0\n"

static void builds_a_tree_of_samples(void **state)
{
	reading_whole("{main};a;b 3\n{main};a 2\n\n# a comment\n{main};a;b;a 4\n{main} 1\n{main};a;b 10\n");
	assert_true(reading.has_paths);
	assert_int_equal(reading.profile.tree.nodes.count, 4);
	assert_string_equal(reading.profile.metrics[0].name, "samples");
	assert_string_not_equal(reading_note(&reading.profile.facts, "Calls"), "absent");
	assert_string_equal(reading_function("{main}", 0), "0 1 20");
	assert_string_equal(reading_function("a", 0), "0 6 19");
	assert_string_equal(reading_function("b", 0), "0 13 17");
	assert_string_equal(reading_function("{root}", 0), "absent");
}

static void gives_stacks_without_main_a_root(void **state)
{
	reading_whole("event::fire;void f(int, char) 3\nb\t4\n");
	assert_string_equal(reading_function("{root}", 0), "0 0 7");
	assert_string_equal(reading_function("void f(int, char)", 0), "0 3 3");
	reading_whole("{root};a 3\n{root} 1\n");
	assert_int_equal(reading.profile.tree.nodes.count, 2);
	assert_string_equal(reading_function("{root}", 0), "0 1 4");
}

static void decodes_only_what_the_writer_escapes(void **state)
{
	reading_whole("a%3Bb;my%20app%41;%20c%0A 1\n");
	assert_string_equal(reading_function("a;b", 0), "0 0 1");
	assert_string_equal(reading_function("my%20app%41", 0), "0 0 1");
	assert_string_equal(reading_function(" c\n", 0), "0 1 1");
}

static void a_last_line_needs_its_count_but_not_its_end(void **state)
{
	reading_cut_off("a 1\na;b");
	assert_string_equal(reading_function("a", 0), "0 1 1");
	reading_cut_off(OURS "a 1\na;b 2");
	reading_whole("a 1\na;b 2");
	assert_string_equal(reading_function("a", 0), "0 1 3");
}

static void names_the_malformed_line(void **state)
{
	reading_refused(
		"a 1\na;b\x1b\nc 1\n", "line 2: expected a stack, a space and a count such as 12 or 1.5: \"a;b%1B\"");
	reading_refused("b 1,5\n", "line 1: expected a stack, a space and a count such as 12 or 1.5: \"b 1,5\"");
	reading_refused(
		"a 9223372036854775807\nb 1\n", "line 2: the counts add up to more than the limit of 2^63 - 1");
}

static void refuses_stacks_past_the_depth_limit(void **state)
{
	char *deepest = reading_repeated("", "f;", READ_MAX_DEPTH - 1, "g 1\n");
	char *deeper = reading_repeated("", "f;", READ_MAX_DEPTH, "g 1\n");

	reading_whole(deepest);
	assert_int_equal(reading.profile.tree.nodes.count, READ_MAX_DEPTH + 1);
	reading_refused(deeper, "line 1: the stack is deeper than the limit of 1000000 frames");
	free(deepest);
	free(deeper);
}

static void refuses_too_many_functions_of_one_name(void **state)
{
	char *text = reading_repeated("", "f#%u 1\n", 20000, "");

	reading_refused(text, "line 10001: more functions share a name than the limit allows: \"f#10000\"");
	free(text);
}

static void fractions_are_counted_in_a_finer_unit(void **state)
{
	reading_whole("a 2.0\na;b 3.\n");
	assert_string_equal(reading.profile.metrics[0].name, "samples");
	assert_string_equal(reading_function("a", 0), "0 2 5");
	reading_whole("a 2\na;b 1.5\n");
	assert_string_equal(reading.profile.metrics[0].name, "millisamples");
	assert_string_equal(reading_function("a", 0), "0 2000 3500");
	reading_whole("a;b 1.5\na 0.000012\n");
	assert_string_equal(reading.profile.metrics[0].name, "microsamples");
	assert_string_equal(reading_function("a", 0), "0 12 1500012");
	reading_refused(
		"a 9223372036854776\nb 0.5\n", "line 2: the counts add up to more than the limit of 2^63 - 1");
}

static void two_counts_on_every_line_are_refused(void **state)
{
	reading_refused("a 1 2\na;b 10 5.5\n",
		"each line has two counts, as from difffolded.pl; give the two profiles to php-profiler diff");
	reading_whole("a;step 10 5\na 1\n");
	assert_string_equal(reading_function("step 10", 0), "0 5 5");
}

static void a_hash_without_a_count_is_a_comment(void **state)
{
	reading_whole("#text\nb 1\n#0;a 2\n#end");
	assert_string_equal(reading_function("#0", 0), "0 0 2");
}

static void joined_files_must_share_their_metric(void **state)
{
	reading_whole(OURS "{main};a 1\n" OURS "{main};a 2\n");
	assert_string_equal(reading_function("a", 0), "0 3 3");
	assert_int_equal(facts_number(&reading.profile.facts, FACT_SAMPLES), 6);
	reading_refused(
		OURS "{main};{Metric: Ir} 0\n", "line 2: the stacks before this line have another metric: \"Ir\"");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(fractions_are_counted_in_a_finer_unit),
		cmocka_unit_test(two_counts_on_every_line_are_refused),
		cmocka_unit_test(a_hash_without_a_count_is_a_comment),
		cmocka_unit_test(joined_files_must_share_their_metric),
		cmocka_unit_test(builds_a_tree_of_samples),
		cmocka_unit_test(gives_stacks_without_main_a_root),
		cmocka_unit_test(decodes_only_what_the_writer_escapes),
		cmocka_unit_test(a_last_line_needs_its_count_but_not_its_end),
		cmocka_unit_test(names_the_malformed_line),
		cmocka_unit_test(refuses_stacks_past_the_depth_limit),
		cmocka_unit_test(refuses_too_many_functions_of_one_name),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
