/* Folded stacks: "outer;inner 12" on each line. */
#include "format/read/input.h"
#include "format/read/name_intake.h"
#include "format/read/read_limits.h"
#include "format/read/scan.h"
#include "format/read/unescape.h"

#define RESERVED ";"

typedef struct folded_reader {
	input *in;
	call_tree *tree;
	name_intake names;
	vector scratch;
	uint32_t file;
	uint32_t root;
	uint64_t total;
} folded_reader;

/* Each string is a function's name here, so the two have the same ids. */
static uint32_t function_named(folded_reader *reader, slice name)
{
	if (!unescape(&name, RESERVED, &reader->scratch)) {
		input_fail(reader->in, "out of memory");
		return SYMBOL_NONE;
	}

	uint32_t string = name_intake_string(&reader->names, name);
	return string < reader->names.symbols->functions.count
		? string
		: name_intake_function(&reader->names, string, reader->file);
}

/* The first {main} or {root} at the bottom of a stack is the root of all of them. */
static bool is_root(const folded_reader *reader, uint32_t function)
{
	const symbol_table *symbols = reader->names.symbols;

	return reader->root != SYMBOL_NONE
		? function == reader->root
		: name_is_the(symbols, function, SYMBOL_MAIN) || name_is_the(symbols, function, SYMBOL_ROOT);
}

static bool add_stack(folded_reader *reader, slice stack, uint64_t count)
{
	uint32_t node = CALL_TREE_ROOT;

	for (uint32_t depth = 0; stack.length; depth++) {
		slice name = scan_until(&stack, ';');
		uint32_t function = function_named(reader, name);

		if (function == SYMBOL_NONE) {
			return false;
		}
		if (depth == READ_MAX_DEPTH) {
			return input_fail(reader->in, "the stack is deeper than the limit of %d frames", READ_MAX_DEPTH);
		}
		if (depth == 0 && is_root(reader, function)) {
			reader->root = function;
			continue;
		}
		node = call_tree_child(reader->tree, node, call_site_of(function, 0));
		if (node == CALL_TREE_NONE) {
			return input_fail(reader->in, "out of memory");
		}
		if (node >= READ_MAX_NODES) {
			return input_fail(
				reader->in, "the file has more call paths than the limit of %d", READ_MAX_NODES);
		}
	}
	call_tree_node(reader->tree, node)->costs[0] += (int64_t) count;
	return true;
}

static bool read_line(folded_reader *reader, slice line)
{
	slice stack = line;
	uint64_t count;

	while (stack.length && !scan_is_blank(stack.bytes[stack.length - 1])) {
		stack.length--;
	}

	slice digits = {line.bytes + stack.length, line.length - stack.length};
	if (!stack.length || !scan_decimal(&digits, &count) || digits.length) {
		return input_line_was_cut(reader->in) ||
			input_fail_at(reader->in, "expected a stack, a space and a whole number", line);
	}
	if (count > READ_MAX_COST - reader->total) {
		return input_fail(reader->in, "the counts add up to more than the limit of 2^63 - 1");
	}
	reader->total += count;
	return add_stack(reader, scan_trimmed(stack), count);
}

static bool read_stacks(folded_reader *reader)
{
	for (slice line; input_line(reader->in, &line);) {
		line = scan_trimmed(line);
		if (line.length && !scan_starts_with(line, "# ") && !read_line(reader, line)) {
			return false;
		}
	}

	uint32_t root = reader->root;
	if (root == SYMBOL_NONE) {
		root = function_named(reader, slice_of(symbol_fixed_names[SYMBOL_ROOT]));
	}
	call_tree_node(reader->tree, CALL_TREE_ROOT)->site = call_site_of(root, 0);
	return !input_has_failed(reader->in);
}

bool folded_read(loaded_profile *loaded, input *in)
{
	metric samples = metric_of(METRIC_SAMPLES);
	folded_reader reader = {
		.in = in, .tree = &loaded->profile.tree, .scratch = VECTOR_OF(char), .root = SYMBOL_NONE};

	/* Which function the root is shows only at the end. */
	if (!profile_init(&loaded->profile, &loaded->symbols, &samples, 1, 0)) {
		return input_refuse(in, "out of memory");
	}
	name_intake_init(&reader.names, in, &loaded->symbols);
	reader.file = name_intake_file(&reader.names, slice_of(""));

	bool is_read = read_stacks(&reader);
	facts_set_text(
		&loaded->profile.facts, FACT_CALLS_NOT_COUNTED, "not counted; folded stacks do not hold them");
	loaded->has_paths = true;
	loaded->cut_off = input_was_cut(in);
	name_intake_free(&reader.names);
	vector_free(&reader.scratch);
	return is_read;
}
