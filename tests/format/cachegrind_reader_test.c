#include "format/read/read_limits.h"
#include "reading.h"

#include <stdlib.h>

#define XDEBUG_3 \
	"version: 1\ncreator: xdebug 3.2.0 (PHP 8.2.0)\ncmd: /a.php\npart: 1\npositions: line\n\n" \
	"events: Time_(10ns) Memory_(bytes)\n\n"
#define APPENDED "\n==== NEW PROFILING FILE ==============================================\n"
#define CALLGRIND \
	"# callgrind format\nversion: 1\ncreator: callgrind-3.19.0\npid: 7\ncmd:  php a.php\npart: 1\n\n"

/* {main} calls f, which calls strlen; then f runs again as a shutdown function. */
#define XDEBUG_RUN \
	XDEBUG_3 "fl=(1) php:internal\nfn=(1) php::strlen\n4 5 8\n\n" \
			 "fl=(2) /a%3C.php\nfn=(2) f\n3 20 0\ncfl=(1)\ncfn=(1)\ncalls=1 0 0\n4 5 8\n\n" \
			 "fl=(2)\nfn=(3) {main}\n1 100 32\ncfl=(2)\ncfn=(2)\ncalls=1 0 0\n9 25 8\n\n" \
			 "fl=(2)\nfn=(2)\n3 7 0\n\nsummary: 140 400000\n"

static const char callgrind_run[] =
	CALLGRIND "desc: Trigger: dump\npositions: instr line\nevents: Ir Dr\nsummary: 60 3\n\n"
			  "ob=(1) php\nfl=(1) main.c\nfn=(1) (below main)\n0x1000 10 5 1\n+4 +2 3\n"
			  "jfi=(2) inline.h\njcnd=1/2 +16 +30\n* *\njump=1 -4 -2\n* *\n"
			  "cob=(2) libc.so\ncfi=(3) copy.c\ncfn=(2) copy\ncalls=2 0x9000 77\n+2 -1 40 2\n"
			  "cfn=(3) copy\ncalls=1 +64 +40\n* * 8\n"
			  "fi=(2)\n+1 500 3\nfe=(1)\n+0x10 12 1\n\n"
			  "fn=(3)\n0x1040 51 8\n\n"
			  "ob=(2)\nfl=(3)\nfn=(2)\n0x9000 77 40 2\n\ntotals: 60 3\n";

static void reads_xdebug_3(void **state)
{
	reading_whole(XDEBUG_RUN);
	assert_false(reading.has_paths);
	assert_string_equal(reading.profile.creator, "xdebug 3.2.0 (PHP 8.2.0)");
	assert_string_equal(reading.profile.command, "/a.php");
	assert_string_equal(reading_function("{main}", 0), "1 100 132");
	assert_string_equal(reading_function("{main}", 1), "1 32 40");
	assert_string_equal(reading_function("f", 0), "2 27 32");
	assert_string_equal(reading_edge("{main}", 9, "f"), "1 25");
	assert_string_equal(reading_edge("{main}", 0, "f"), "1 7");
	assert_string_equal(reading_declaration("f"), "/a%3C.php:3");
	assert_string_equal(reading_declaration("php::strlen"), "php:internal:0");
}

static void reads_xdebug_2_in_microseconds(void **state)
{
	reading_whole(
		"version: 1\ncreator: xdebug 2.2.7\ncmd: /a.php\npart: 1\npositions: line\n\nevents: Time Memory\n\n"
		"fl=/b.php\nfn=f\n2 3 -64\n\nfl=/a.php\nfn={main}\n\nsummary: 8\n\n0 5 16\ncfn=f\ncalls=1 0 0\n6 3 "
		"-64\n\n");
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_WALL);
	assert_int_equal(reading.profile.metrics[1].kind, METRIC_MEMORY_GROWTH);
	assert_string_equal(reading_function("{main}", 0), "1 500 800");
	assert_string_equal(reading_function("f", 0), "1 300 300");
	assert_string_equal(reading_function("f", 1), "1 0 0");
	assert_string_equal(reading_declaration("f"), "/b.php:2");
}

static void sums_appended_profiles(void **state)
{
	reading_whole(
		APPENDED XDEBUG_RUN APPENDED XDEBUG_3 "fl=(1) /a.php\nfn=(1) {main}\n1 8 0\n\nsummary: 8 0\n\n");
	assert_string_equal(reading_function("{main}", 0), "2 108 140");
	assert_string_equal(reading_function("php::strlen", 0), "1 5 5");
}

static void reads_on_after_an_appended_profile_that_is_cut_off(void **state)
{
	reading_cut_off(APPENDED XDEBUG_3 "fl=(1) /a.php\nfn=(1) g\n1 8 0\n\nfl=(" APPENDED XDEBUG_RUN);
	assert_string_equal(reading_function("{main}", 0), "1 100 140");
	assert_string_equal(reading_function("g", 0), "1 8 8");
}

static void caps_recursion_that_it_cannot_trace(void **state)
{
	reading_whole(
		"events: Time\nfn=top\n1 0\ncfn=a\ncalls=1 0\n1 100\n"
		"fn=a\n1 60\ncfn=b\ncalls=2 0\n1 150\ncfn=a\ncalls=5 0\n2 30\nfn=b\n1 40\ncfn=a\ncalls=1 0\n1 100\n");
	assert_string_equal(reading.profile.metrics[0].name, "time");
	assert_string_equal(reading_function("a", 0), "7 60 100");
	assert_string_equal(reading_function("b", 0), "2 40 100");
	assert_string_equal(reading_edge("a", 2, "a"), "5 0");
}

static void connects_a_cycle_that_nothing_calls(void **state)
{
	reading_whole("events: Ir\nfn=b\n1 4\ncfn=a\ncalls=1 0\n1 5\nfn=a\n1 6\ncfn=b\ncalls=1 0\n1 9\n");
	assert_string_equal(reading_function("{root}", 0), "1 0 10");
	assert_string_equal(reading_edge("{root}", 0, "a"), "0 10");
	assert_string_equal(reading_edge("{root}", 0, "b"), "absent");
}

static void reads_callgrinds_positions_objects_and_jumps(void **state)
{
	reading_whole(callgrind_run);
	assert_int_equal(reading.profile.pid, 7);
	assert_string_equal(reading.profile.command, "php a.php");
	assert_string_equal(reading_note(&reading.profile.facts, "Trigger"), "dump");
	assert_string_equal(reading_function("{root}", 0), "1 0 60");
	assert_string_equal(reading_function("(below main)", 0), "1 12 60");
	assert_string_equal(reading_function("(below main)", 1), "1 1 3");
	assert_string_equal(reading_edge("(below main)", 12, NULL), "4");
	assert_string_equal(reading_edge("(below main)", 0, NULL), "3");
	assert_string_equal(reading_edge("(below main)", 11, "copy"), "2 40");
	assert_string_equal(reading_edge("(below main)", 11, "copy#2"), "1 8");
	assert_string_equal(reading_declaration("copy"), "copy.c:77");
	assert_string_equal(reading_declaration("copy#2"), "main.c:51");
}

static void folds_callgrinds_recursion_suffix(void **state)
{
	reading_whole(
		CALLGRIND "events: Ir\nfn=(1) top\n1 100\ncfn=(2) a\ncalls=1 0\n1 7\n"
				  "fn=(2)\n1 1\ncfn=(3) b\ncalls=1 0\n1 6\nfn=(3)\n1 2\ncfn=(4) a'2\ncalls=1 0\n1 4\n"
				  "fn=(4)\n1 4\ntotals: 107\n");
	assert_string_equal(reading_function("a", 0), "2 5 7");
	assert_string_equal(reading_function("b", 0), "1 2 6");
	assert_string_equal(reading_function("a'2", 0), "absent");
}

static void matches_the_events_of_later_parts_by_name(void **state)
{
	reading_whole(CALLGRIND
		"events: Ir Dr\nfn=(1) f\n1 1 20\ntotals: 1 20\n\n"
		"part: 2\npositions: instr\nevents: Dw Dr Ir\nfn=(1)\n0x10 9 300 4000\ntotals: 9 300 4000\n");
	assert_int_equal(reading.profile.metric_count, 2);
	assert_string_equal(reading_function("f", 0), "1 4001 4001");
	assert_string_equal(reading_function("f", 1), "1 320 320");
	assert_string_equal(reading_edge("f", 0, NULL), "4000");
	assert_string_not_equal(reading_note(&reading.profile.facts, "Events"), "absent");
}

static void keeps_the_first_sixteen_events(void **state)
{
	char *text =
		reading_repeated("events:", " e%u", 18, "\nfn=f\n1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17\n");

	reading_whole(text);
	assert_int_equal(reading.profile.metric_count, PROFILE_MAX_METRICS);
	assert_string_equal(reading_function("f", 15), "1 15 15");
	assert_string_not_equal(reading_note(&reading.profile.facts, "Events"), "absent");
	free(text);
}

static void a_cut_off_file_yields_what_it_holds(void **state)
{
	reading_cut_off(
		XDEBUG_3 "fl=(1) /a.php\nfn=(1) f\n3 20 0\n\nfl=(1)\nfn=(1)\n3 30 0\n\nfl=(1)\nfn=(2) g\n5 12");
	assert_string_equal(reading_function("{root}", 0), "1 0 50");
	assert_string_equal(reading_function("f", 0), "2 50 50");
	assert_string_equal(reading_function("g", 0), "absent");
	reading_cut_off("events: Ir\nfn=f\n1 2\ncfn=g\ncalls=1 0\n");
	assert_string_equal(reading_function("f", 0), "1 2 2");
	reading_refused("version: 1\n", "the file is cut off before its events line");
}

static void every_prefix_is_cut_off(void **state)
{
	const char *files[] = {XDEBUG_RUN, callgrind_run};

	for (size_t i = 0; i < COUNT_OF(files); i++) {
		size_t header = (size_t) (strchr(strstr(files[i], "events:"), '\n') - files[i]);

		/* Nothing is lost once the last number of the sum has begun. */
		for (size_t length = 0; length <= (size_t) (strrchr(files[i], ' ') - files[i]) + 1; length++) {
			assert_int_equal(reading_try(files[i], length), length > header);
			assert_true(reading.cut_off || length <= (size_t) (strstr(files[i], "version:") - files[i]) + 8);
		}
	}
}

static void names_the_malformed_line(void **state)
{
	static const char *const cases[][2] = {
		{"events: Ir\n1 2\n", "line 2: costs come before the first fn= line: \"1 2\""},
		{"version: 1\nfn=f\n1 2\n", "line 3: costs come before the events line: \"1 2\""},
		{"events:\n", "line 1: the events line names no event"},
		{"events: Ir Ir\n", "line 1: an event is named twice: \"Ir\""},
		{"positions: row\n", "line 1: the positions must be among instr, bb and line: \"row\""},
		{"events: Ir\nfn=(1)\n", "line 2: the id has not been defined: \"fn=(1)\""},
		{"events: Ir\nfn=(1 f\n", "line 2: the id lacks its closing bracket: \"fn=(1 f\""},
		{"events: Ir\nfn=(4294967296) f\n",
			"line 2: the id is above the limit of 2^32 - 1: \"fn=(4294967296) f\""},
		{"events: Ir\nfn=f\n1 2 3\n", "line 3: the line has more costs than there are events: \"1 2 3\""},
		{"events: Ir\nfn=f\n1 2.5\n", "line 3: a cost is not a whole number below 2^64: \"1 2.5\""},
		{"events: Ir\nfn=f\n1 -2\n", "line 3: a cost is negative: \"1 -2\""},
		{"events: Ir\nfn=f\n+x 2\n", "line 3: a position is missing or is not a number: \"+x 2\""},
		{"events: Ir\nfn=f\n1 18446744073709551616\n",
			"line 3: a cost is not a whole number below 2^64: \"1 18446744073709551616\""},
		{"events: Ir\nfn=f\n1 9223372036854775807\n1 1\n",
			"line 4: the costs add up to more than the limit of 2^63 - 1: \"1 1\""},
		{"events: Ir\nfn=f\ncfn=g\ncalls=-2 0\n",
			"line 4: the count of calls is not a whole number below 2^64: \"calls=-2 0\""},
		{"events: Ir\nfn=f\ncalls=1 0\n", "line 3: calls= comes before its cfn= line: \"calls=1 0\""},
		{"events: Ir\nfn=f\ncfn=g\ncalls=1 0\nfn=g\n",
			"line 5: expected the cost line of the calls= before it: \"fn=g\""},
		{"events: Ir\nPHP Warning\n", "line 2: this is not a line of the cachegrind format: \"PHP Warning\""},
	};

	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		reading_refused(cases[i][0], cases[i][1]);
	}
}

static void holds_to_its_limits(void **state)
{
	char *events = reading_repeated("events:", " e%u", READ_MAX_EVENTS + 1, "\n");
	char *notes = reading_repeated("", "desc: n: %u\n", READ_MAX_NOTES + 1, "");

	reading_whole("events: Ir\nfn=(4294967295) f\nfn=(4294967295)\n1 9223372036854775807\n");
	assert_string_equal(reading_function("f", 0), "1 9223372036854775807 9223372036854775807");
	reading_refused(events, "line 1: the file has more events than the limit of 256");
	reading_refused(notes, "line 4097: the file has more desc lines than the limit of 4096");
	free(events);
	free(notes);
}

#define XDEBUG_2_0 \
	"version: 0.9.6\ncmd: /a.php\npart: 1\n\nevents: Time\n\nfl=/b.php\nfn=f\n6 3\n\n" \
	"fl=/a.php\nfn={main}\n\nsummary: 8"

static void reads_xdebug_2_0_which_names_no_creator(void **state)
{
	reading_whole(XDEBUG_2_0 "\n\n0 5\ncfn=f\ncalls=1 0 0\n6 3\n\n");
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_WALL);
	assert_string_equal(reading_function("{main}", 0), "1 500 800");
	assert_string_equal(reading_function("f", 0), "1 300 300");
	assert_string_equal(reading_edge("{main}", 6, "f"), "1 300");
	assert_string_equal(reading_declaration("f"), "/b.php:0");
	reading_cut_off(XDEBUG_2_0);
	reading_cut_off(XDEBUG_2_0 "\n\n");
}

static void each_part_starts_from_the_default_positions(void **state)
{
	static const char *const openings[] = {
		"part: 2\nevents: Ir", "events: Ir", "totals: 5\nthread: 2\nevents: Ir"};

	for (size_t i = 0; i < COUNT_OF(openings); i++) {
		char *text = reading_repeated(
			"positions: instr line\nevents: Ir\nfn=f\n0x10 1 5\n", openings[i], 1, "\nfn=f\n1 7\n");

		reading_whole(text);
		assert_string_equal(reading_edge("f", 1, NULL), "12");
		free(text);
	}
}

static void a_file_may_start_with_a_comment_or_its_summary(void **state)
{
	reading_whole("#text 1\n#\nevents: Ir\nfn=f\n1 7\n");
	assert_string_equal(reading_function("f", 0), "1 7 7");
	reading_whole("summary: 9\nevents: Ir\nfn=f\n1 7\n");
	assert_string_equal(reading_function("f", 0), "1 7 7");
}

static void a_line_that_can_end_the_file_needs_no_line_end(void **state)
{
	reading_whole("events: Ir\nfn=f\n1 7");
	assert_string_equal(reading_function("f", 0), "1 7 7");
	reading_whole(XDEBUG_3 "fl=/a.php\nfn={main}\n1 8 0\n\nsummary: 8 0");
	reading_whole(CALLGRIND "events: Ir\nfn=f\n1 7\ntotals: 7");
	reading_cut_off("events: Ir\nfn=f\n1 7\nfn=g");
	reading_cut_off("events: Ir Dr\nfn=f\n1 7");
}

static void minus_one_calls_means_not_counted(void **state)
{
	reading_whole("events: Samples\nfn=f\n1 2\ncfn=g\ncalls=-1 0\n1 5\nfn=g\n1 5\n");
	assert_string_equal(reading_function("g", 0), "0 5 5");
	assert_string_equal(reading_note(&reading.profile.facts, "Calls"), "not counted; the file has calls=-1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(reads_xdebug_2_0_which_names_no_creator),
		cmocka_unit_test(each_part_starts_from_the_default_positions),
		cmocka_unit_test(a_file_may_start_with_a_comment_or_its_summary),
		cmocka_unit_test(a_line_that_can_end_the_file_needs_no_line_end),
		cmocka_unit_test(minus_one_calls_means_not_counted),
		cmocka_unit_test(reads_xdebug_3),
		cmocka_unit_test(reads_xdebug_2_in_microseconds),
		cmocka_unit_test(sums_appended_profiles),
		cmocka_unit_test(reads_on_after_an_appended_profile_that_is_cut_off),
		cmocka_unit_test(caps_recursion_that_it_cannot_trace),
		cmocka_unit_test(connects_a_cycle_that_nothing_calls),
		cmocka_unit_test(reads_callgrinds_positions_objects_and_jumps),
		cmocka_unit_test(folds_callgrinds_recursion_suffix),
		cmocka_unit_test(matches_the_events_of_later_parts_by_name),
		cmocka_unit_test(keeps_the_first_sixteen_events),
		cmocka_unit_test(a_cut_off_file_yields_what_it_holds),
		cmocka_unit_test(every_prefix_is_cut_off),
		cmocka_unit_test(names_the_malformed_line),
		cmocka_unit_test(holds_to_its_limits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
