/* Folded stacks: "outer;inner 12" on each line. */
#include "format/folded_dialect.h"
#include "format/metric_names.h"
#include "format/notes.h"
#include "format/read/input.h"
#include "format/read/name_intake.h"
#include "format/read/read_limits.h"
#include "format/read/scan.h"
#include "format/read/unescape.h"

/* Costs are whole, so a file with fractions is counted in the first of these that holds them. */
static const char *const fine_units[] = {"Samples", "Millisamples", "Microsamples", "Nanosamples"};
#define BILLION 1000000000

typedef struct decimal {
	uint64_t whole;
	uint64_t billionths;
} decimal;

typedef struct folded_reader {
	loaded_profile *loaded;
	input *in;
	call_tree *tree;
	name_intake names;
	vector scratch;
	uint32_t file;
	uint32_t root;
	uint64_t total;
	/* A place in `fine_units`, and how many of that unit make 1. */
	uint32_t fineness;
	uint64_t scale;
	bool is_ours;
	bool has_single_count;
	bool has_two_counts;
} folded_reader;

/* Each string is a function's name here, so the two have the same ids. */
static uint32_t function_named(folded_reader *reader, slice name)
{
	if (!unescape(&name, FOLDED_RESERVED, &reader->scratch)) {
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

/* Takes a blank and a number from the end. */
static bool take_count(slice *line, decimal *count)
{
	slice stack = *line;

	while (stack.length &&
		(scan_is_digit(stack.bytes[stack.length - 1]) || stack.bytes[stack.length - 1] == '.')) {
		stack.length--;
	}

	slice digits = {line->bytes + stack.length, line->length - stack.length};
	if (!stack.length || !scan_is_blank(stack.bytes[stack.length - 1]) ||
		!scan_decimal(&digits, &count->whole)) {
		return false;
	}
	count->billionths = 0;
	scan_literal(&digits, ".");
	for (uint64_t place = BILLION / 10; digits.length && scan_is_digit(digits.bytes[0]); place /= 10) {
		count->billionths += place * (uint64_t) (digits.bytes[0] - '0');
		scan_skip(&digits, 1);
	}
	*line = digits.length ? *line : scan_trimmed(stack);
	return !digits.length;
}

/* False if the total outgrows its limit. */
static bool add_to_total(folded_reader *reader, decimal count, uint64_t *cost)
{
	while (count.billionths * reader->scale % BILLION) {
		if (reader->total > READ_MAX_COST / 1000) {
			return false;
		}
		for (uint32_t node = 0; node < reader->tree->nodes.count; node++) {
			call_tree_node(reader->tree, node)->costs[0] *= 1000;
		}
		reader->total *= 1000;
		reader->scale *= 1000;
		reader->fineness++;
	}
	return !__builtin_mul_overflow(count.whole, reader->scale, cost) &&
		!__builtin_add_overflow(*cost, count.billionths * reader->scale / BILLION, cost) &&
		!__builtin_add_overflow(reader->total, *cost, &reader->total) && reader->total <= READ_MAX_COST;
}

static slice without_last_byte(slice whole)
{
	return (slice){whole.bytes, whole.length - (whole.length > 0)};
}

/* Files may have been joined, so this may come more than once. */
static bool read_metric(folded_reader *reader, slice frames)
{
	profile *target = &reader->loaded->profile;
	slice event = without_last_byte(scan_until(&frames, ';'));

	if (!unescape(&event, FOLDED_RESERVED, &reader->scratch)) {
		return input_fail(reader->in, "out of memory");
	}

	metric measured = metric_from_event(event.length ? event : slice_of("unnamed"));
	if (reader->is_ours && !metrics_share_event(&measured, &target->metrics[0])) {
		return input_fail_at(reader->in, "the stacks before this line have another metric", event);
	}
	target->metrics[0] = measured;
	reader->is_ours = true;
	while (scan_literal(&frames, "{")) {
		slice words = without_last_byte(scan_until(&frames, ';')), name = scan_until(&words, ':');
		fact known = note_parse((note){name, scan_trimmed(words)});

		known.number += known.kind == FACT_SAMPLES ? facts_number(&target->facts, FACT_SAMPLES) : 0;
		if (known.kind != FACT_NAMED) {
			facts_set(&target->facts, known);
		}
	}
	return true;
}

static bool read_line(folded_reader *reader, slice line)
{
	bool lacks_end = input_line_lacks_end(reader->in);
	decimal count, other;
	uint64_t cost;

	if (!take_count(&line, &count)) {
		reader->loaded->cut_off = lacks_end && line.bytes[0] != '#';
		return lacks_end || line.bytes[0] == '#' ||
			input_fail_at(reader->in, "expected a stack, a space and a count such as 12 or 1.5", line);
	}
	/* Other writers may leave out the last LF. */
	reader->loaded->cut_off = lacks_end && reader->is_ours;

	slice rest = line;
	*(take_count(&rest, &other) ? &reader->has_two_counts : &reader->has_single_count) = true;
	rest = line;
	if (!count.whole && scan_until(&rest, ';').length && scan_literal(&rest, FOLDED_METRIC)) {
		return read_metric(reader, rest);
	}
	return add_to_total(reader, count, &cost)
		? add_stack(reader, line, cost)
		: input_fail(reader->in, "the counts add up to more than the limit of 2^63 - 1");
}

static bool read_stacks(folded_reader *reader)
{
	for (slice line; input_line(reader->in, &line);) {
		line = scan_trimmed(line);
		if (line.length && !scan_starts_with(line, "# ") && !read_line(reader, line)) {
			return false;
		}
	}
	/* On some lines only, the first number is the end of a name. */
	if (reader->has_two_counts && !reader->has_single_count) {
		return input_refuse(reader->in,
			"each line has two counts, as from difffolded.pl; give the two profiles to php-profiler diff");
	}
	if (reader->fineness) {
		reader->loaded->profile.metrics[0] = metric_from_event(slice_of(fine_units[reader->fineness]));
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
	folded_reader reader = {.loaded = loaded,
		.in = in,
		.scale = 1,
		.tree = &loaded->profile.tree,
		.scratch = VECTOR_OF(char),
		.root = SYMBOL_NONE};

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
	loaded->cut_off |= input_was_cut(in);
	name_intake_free(&reader.names);
	vector_free(&reader.scratch);
	return is_read;
}
