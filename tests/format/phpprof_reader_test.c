#include "format/metric_names.h"
#include "format/phpprof_schema.h"
#include "reading.h"
#include "sketch.h"

#include <stdlib.h>

/* The pieces of a file in which {main} costs 7. Octal escapes, because they end after three digits. */
#define SCALE_1 "\0\0\0\0\0\0\360\77"
#define TIME_WITH(scale) "\22\2\1\1\0\4time\0" scale
#define TIME TIME_WITH(SCALE_1)
#define NO_PARTS "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define MAIN "\32\6{main}\1\1\0\5" NO_PARTS
#define ROOT "\0\1\0\1\7"
#define TWO_TO_62 "\200\200\200\200\200\200\200\200\100"

#define BYTES(literal) ((slice){literal, sizeof(literal) - 1})

typedef struct pieces {
	slice head, files, functions, nodes, edges, peak, timeline, calls;
	const char *further_tag;
} pieces;

static void add_section(sink *out, const char *tag, slice payload)
{
	char bytes[512];
	size_t length = PHPPROF_HEADER_BYTES + payload.length;

	memcpy(bytes, tag, PHPPROF_TAG_BYTES);
	phpprof_store32(bytes + PHPPROF_TAG_BYTES, (uint32_t) payload.length);
	memcpy(bytes + PHPPROF_HEADER_BYTES, payload.length ? payload.bytes : "", payload.length);
	phpprof_store64(bytes + length, phpprof_checksum((slice){bytes, length}));
	sink_bytes(out, bytes, length + PHPPROF_CHECKSUM_BYTES);
}

/* Returns the error without its offset. */
static const char *read_pieces(pieces given)
{
	captured file;
	sink out;

	captured_open(&file, &out, false);
	sink_bytes(&out, PHPPROF_MAGIC "\1\0\0\0", PHPPROF_SIGNATURE_BYTES);
	add_section(&out, "HEAD", given.head.bytes ? given.head : BYTES(TIME));
	add_section(&out, "FILE", given.files.bytes ? given.files : BYTES("\5a.php"));
	add_section(&out, "FUNC", given.functions.bytes ? given.functions : BYTES(MAIN));
	if (given.further_tag) {
		add_section(&out, given.further_tag, BYTES("\377\377\377"));
	}
	add_section(&out, "NODE", given.nodes.bytes ? given.nodes : BYTES(ROOT));
	add_section(&out, "EDGE", given.edges);
	if (given.peak.bytes) {
		add_section(&out, "peak", given.peak);
	}
	if (given.timeline.bytes) {
		add_section(&out, "time", given.timeline);
	}
	add_section(&out, "call", given.calls);
	add_section(&out, "DONE", BYTES(""));
	assert_int_equal(sink_close(&out), 0);
	reading_try(file.bytes, file.length);
	free(file.bytes);
	return strncmp(reading.error, "byte ", strlen("byte ")) == 0 ? strchr(reading.error, ':') + 2
																 : reading.error;
}

#define READS(...) assert_string_equal(read_pieces((pieces){__VA_ARGS__}), "")
#define REFUSES(error, ...) assert_string_equal(read_pieces((pieces){__VA_ARGS__}), error)
#define DAMAGED(tag, cause, ...) REFUSES("the section " tag " is damaged: " cause, __VA_ARGS__)

static void skips_what_a_later_version_may_add(void **state)
{
	READS(.further_tag = "next");
	assert_string_equal(reading_function("{main}", 0), "1 7 7");
	REFUSES("the section Next needs a later version of php-profiler", .further_tag = "Next");

	/* A record, a fact, and a field after the wall time. */
	READS(.head = BYTES("\2\143x" TIME "\5\3\143\1\0\0\6\3\1\11\0\0x"));
	assert_int_equal(facts_number(&reading.profile.facts, FACT_WALL_NS), 9);
	assert_false(facts_have(&reading.profile.facts, FACT_NAMED));
	READS(.functions = BYTES("\33\6{main}\1\1\0\5" NO_PARTS "x"));
}

static void makes_do_with_a_later_versions_kinds(void **state)
{
	READS(.head = BYTES("\22\2\143\143\0\4wait\0" SCALE_1 "\5\3\11\143\0\0"));
	assert_int_equal(reading.profile.metrics[0].kind, METRIC_FOREIGN);
	assert_int_equal(reading.profile.metrics[0].unit, UNIT_COUNT);
	assert_string_equal(metric_event(&reading.profile.metrics[0]), "wait");
	assert_string_equal(
		reading_note(&reading.profile.facts, "Ended"), "in a way that this version does not know");

	READS(.functions = BYTES("\31\5{jit}\1\1\0\143" NO_PARTS));
	assert_string_equal(reading_function("{jit}", 0), "1 7 7");

	READS(.functions = BYTES("\27\3f x\1\1\0\0\0\0\0\0\0\0\1\0\0\0\0\0\143\2\1"));
	assert_int_equal(symbols_parts(&reading.symbols, 0).detail_kind, DETAIL_ARGUMENT);
	assert_true(slice_is(symbols_name_without_detail(&reading.symbols, 0), "f"));
}

static void refuses_a_bad_head(void **state)
{
	DAMAGED("HEAD", "it has no metric", .head = BYTES(""));
	DAMAGED("HEAD", "it is there twice", .further_tag = "HEAD");
	DAMAGED("HEAD", "it ends within an entry", .head = BYTES(TIME "\11\3"));
	DAMAGED("HEAD", "a record lacks a field", .head = BYTES(TIME "\2\3\1"));
	DAMAGED(
		"HEAD", "a metric has an impossible name or scale", .head = BYTES(TIME_WITH("\0\0\0\0\0\0\370\177")));
	DAMAGED(
		"HEAD", "a metric has an impossible name or scale", .head = BYTES(TIME_WITH("\0\0\0\0\0\0\360\277")));
	DAMAGED(
		"HEAD", "a metric has an impossible name or scale", .head = BYTES("\22\2\1\1\0\4\33[2J\0" SCALE_1));
	REFUSES("the file has more metrics than the limit of 16",
		.head = BYTES(TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME TIME));
}

static void refuses_bad_symbols(void **state)
{
	DAMAGED("FILE", "a file is there twice", .files = BYTES("\1a\1a"));
	DAMAGED("FILE", "it ends within an entry", .files = BYTES(TWO_TO_62 "a"));
	DAMAGED("FUNC", "a function's file has not been defined", .files = BYTES(""));
	DAMAGED(
		"FUNC", "a function's file has not been defined", .functions = BYTES("\32\6{main}\0\1\0\5" NO_PARTS));
	DAMAGED("FUNC", "a function is there twice", .functions = BYTES(MAIN MAIN));
	DAMAGED("FUNC", "a function is there twice", .functions = BYTES(MAIN "\32\6{main}\1\2\0\5" NO_PARTS));
	DAMAGED("FUNC", "a part of a function's name lies outside the name",
		.functions = BYTES("\25\1f\1\1\0\0\0\0\0\0\0\1\1\0\0\0\0\0\0\0\0"));
}

static void refuses_bad_nodes(void **state)
{
	REFUSES("the file has no call paths, not even a root", .nodes = BYTES(""));
	DAMAGED("NODE", "the first node is not a root", .nodes = BYTES("\1\1\0\1\7"));
	DAMAGED("NODE", "the first node is not a root", .nodes = BYTES("\0\0\0\1\7"));
	DAMAGED("NODE", "a function has not been defined", .nodes = BYTES("\0\2\0\1\7"));
	DAMAGED("NODE", "a node's parent does not come before it", .nodes = BYTES(ROOT ROOT));
	DAMAGED("NODE", "a node's parent does not come before it", .nodes = BYTES(ROOT "\2\1\0\1\7"));
	DAMAGED("NODE", "a node's parent is a line, not a function", .nodes = BYTES(ROOT "\1\0\3\0\7\1\1\3\1\7"));
	DAMAGED("NODE", "a call path is there twice", .nodes = BYTES(ROOT "\1\1\3\1\7\2\1\3\1\7"));
	DAMAGED("NODE", "it ends within an entry", .nodes = BYTES(ROOT "\1\1"));
	DAMAGED("NODE", "a number is too large", .nodes = BYTES(ROOT "\1\1" TWO_TO_62 "\1\7"));
	DAMAGED(
		"NODE", "a number is too large", .nodes = BYTES("\0\1\0\1\377\377\377\377\377\377\377\377\377\2"));
}

static void refuses_bad_edges(void **state)
{
	DAMAGED("EDGE", "a function has not been defined", .edges = BYTES("\2\1\0\1\7\7"));
	DAMAGED("EDGE", "it comes before the nodes", .nodes = BYTES(""), .edges = BYTES("\1\0\3\0\7\0"));
	DAMAGED("EDGE", "an edge without a caller does not lead to the root", .edges = BYTES("\0\0\0\1\7\7"));
	DAMAGED("EDGE", "an edge is there twice", .edges = BYTES("\1\0\3\0\7\0\1\0\3\0\7\0"));
	READS(.edges = BYTES("\0\1\0\0\2" TWO_TO_62));
	assert_string_equal(reading_function("{main}", 0), "1 9 9");
}

static void refuses_sums_that_overflow(void **state)
{
	static const char error[] = "the sum of a metric, or of the calls, is more than the limit of 2^63 - 1";

	READS(.nodes = BYTES("\0\1\0\1" TWO_TO_62));
	REFUSES(error, .nodes = BYTES("\0\1\0\1" TWO_TO_62 "\1\1\3\1" TWO_TO_62));
	REFUSES(error, .nodes = BYTES("\0\1\0" TWO_TO_62 "\1\1\1\3" TWO_TO_62 "\1"));
	REFUSES(error, .nodes = BYTES("\0\1\0\1" TWO_TO_62), .edges = BYTES("\1\0\3\0" TWO_TO_62 "\0"));
	REFUSES(error, .head = BYTES(TIME_WITH("\0\0\0\0\0\0\340\177")));
}

static captured sketched_file(profile *drawn)
{
	facts_set_number(&drawn->facts, FACT_WALL_NS, 9000);
	sketch_call(drawn, sketch_call(drawn, CALL_TREE_ROOT, 3, "f", 50), 4, "g", 700);

	uint32_t edge = call_graph_add(&drawn->pathless, 0, call_site_of(SYMBOL_NONE, 2));
	call_edge_self(call_graph_edge(&drawn->pathless, edge))[0] = 5;
	return captured_profile(phpprof_write, drawn);
}

static void every_prefix_is_cut_off_and_keeps_its_whole_nodes(void **state)
{
	captured file = sketched_file(*state);
	uint32_t node_count = 0;

	for (size_t length = 1; length < file.length; length++) {
		if (reading_try(file.bytes, length)) {
			assert_true(facts_have(&reading.profile.facts, FACT_INCOMPLETE));
			assert_in_range(reading.profile.tree.nodes.count, node_count, node_count + 1);
			node_count = reading.profile.tree.nodes.count;
		} else {
			assert_string_equal(reading.error, "the file is cut off before its first call path");
			assert_int_equal(node_count, 0);
		}
		assert_true(reading.cut_off);
	}
	assert_string_equal(reading_function("f", 0), "1 50 750");
	free(file.bytes);
}

static void every_flipped_bit_is_refused_and_not_taken_for_a_cut(void **state)
{
	captured file = sketched_file(*state);

	for (size_t bit = 8 * PHPPROF_MAGIC_BYTES; bit < 8 * file.length; bit++) {
		file.bytes[bit / 8] = (char) (file.bytes[bit / 8] ^ 1 << bit % 8);
		assert_false(reading_try(file.bytes, file.length));
		assert_non_null(strstr(reading.error, bit / 8 < PHPPROF_SIGNATURE_BYTES ? "version" : "is damaged"));
		file.bytes[bit / 8] = (char) (file.bytes[bit / 8] ^ 1 << bit % 8);
	}
	free(file.bytes);
}

static void refuses_bytes_after_the_last_section(void **state)
{
	captured file = sketched_file(*state);

	assert_false(reading_try(file.bytes, file.length + 1));
	assert_non_null(strstr(reading.error, "the file goes on after its last section"));
	free(file.bytes);
}

/* It lasts 9 units, with two steps of memory. {main} calls itself as node 1, which has a line as node 2. */
#define TIMELINE_WITH(unit, rest) \
	.nodes = BYTES(ROOT "\1\1\2\1\3" \
						"\1\0\2\0\3"), \
	.timeline = BYTES(unit "\11" rest)
#define TIMELINE TIMELINE_WITH(SCALE_1, "\0\0\0\0\0\2\5\6")
#define IMPOSSIBLE(...) \
	DAMAGED("time", "it has an impossible unit, time or count", TIMELINE_WITH(__VA_ARGS__))

static void refuses_a_bad_timeline(void **state)
{
	READS(TIMELINE, .calls = BYTES("\1\0\4\3\1\1\5\5"), .peak = BYTES("\2"));
	assert_int_equal(timeline_at(&reading.profile.timeline, 1)->start, 4);
	assert_int_equal(timeline_at(&reading.profile.timeline, 1)->end, 9);

	DAMAGED("peak", "a node has not been defined", TIMELINE, .peak = BYTES("\3"));
	IMPOSSIBLE("\0\0\0\0\0\0\370\177", "\0\0\0\0\0\0");
	IMPOSSIBLE("\0\0\0\0\0\0\360\177", "\0\0\0\0\0\0");
	IMPOSSIBLE(SCALE_1, "\13\0\0\0\0\0");
	IMPOSSIBLE(SCALE_1, "\0" TWO_TO_62 "\0\0\0\0");
	IMPOSSIBLE(SCALE_1, "\0\0\0\0\100\0");
	IMPOSSIBLE(SCALE_1, "\0\0\0\0\4\2\5\6");
	DAMAGED("call", "a call's node is not that of a called function", TIMELINE, .calls = BYTES("\0\0\4\3"));
	DAMAGED("call", "a call's node is not that of a called function", TIMELINE, .calls = BYTES("\2\0\4\3"));
	DAMAGED("call", "a call's node is not that of a called function", TIMELINE, .calls = BYTES("\3\0\4\3"));
	DAMAGED("call", "a call lies outside the timeline", TIMELINE, .calls = BYTES("\1\0\4\5"));
	DAMAGED("call", "a call lies outside the timeline", TIMELINE, .calls = BYTES("\1\0\4\3\1\0\6\1"));
	DAMAGED("call", "a call's group is unknown or has too many", TIMELINE, .calls = BYTES("\1\3\4\3"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(skips_what_a_later_version_may_add),
		cmocka_unit_test(makes_do_with_a_later_versions_kinds),
		cmocka_unit_test(refuses_a_bad_head),
		cmocka_unit_test(refuses_bad_symbols),
		cmocka_unit_test(refuses_bad_nodes),
		cmocka_unit_test(refuses_bad_edges),
		cmocka_unit_test(refuses_sums_that_overflow),
		SKETCH_TEST(every_prefix_is_cut_off_and_keeps_its_whole_nodes),
		SKETCH_TEST(every_flipped_bit_is_refused_and_not_taken_for_a_cut),
		SKETCH_TEST(refuses_bytes_after_the_last_section),
		cmocka_unit_test(refuses_a_bad_timeline),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
