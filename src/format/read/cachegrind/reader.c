/* The body of a cachegrind file, line by line. Each read_...() returns NULL, or the cause of a failure. */
#include "format/read/cachegrind/balance.h"
#include "format/read/cachegrind/blocks.h"
#include "format/read/cachegrind/plain.h"
#include "format/read/scan.h"

#define UNKNOWN_LINE "this is not a line of the cachegrind format"

static inline bool at_word_end(slice rest)
{
	return !rest.length || scan_is_blank(rest.bytes[0]);
}

static bool starts_cost_line(char first)
{
	return scan_is_digit(first) || first == '+' || first == '-' || first == '*';
}

static const char *read_position(slice *rest, uint64_t *position)
{
	uint64_t number;

	if (rest->length && scan_is_digit(rest->bytes[0])) {
		if (scan_number(rest, position) && at_word_end(*rest)) {
			return NULL;
		}
	} else if (scan_literal(rest, "*")) {
		if (at_word_end(*rest)) {
			return NULL;
		}
	} else if (scan_starts_with(*rest, "+") || scan_starts_with(*rest, "-")) {
		bool is_back = rest->bytes[0] == '-';

		scan_skip(rest, 1);
		if (scan_number(rest, &number) && at_word_end(*rest)) {
			*position += is_back ? 0 - number : number;
			return NULL;
		}
	}
	return "a position is missing or is not a number";
}

static const char *read_costs(const cachegrind_header *header, slice rest, uint64_t *costs)
{
	/* Columns may be missing at the end, and a later part may lack a metric. */
	memset(costs, 0, PROFILE_MAX_METRICS * sizeof(*costs));
	for (uint32_t i = 0; scan_blanks(&rest), rest.length; i++) {
		bool is_negative = scan_literal(&rest, "-");
		uint64_t cost;

		if (i == header->column_count) {
			return "the line has more costs than there are events";
		}
		if (!scan_number(&rest, &cost) || !at_word_end(rest)) {
			return "a cost is not a whole number below 2^64";
		}
		/* Xdebug 2 writes freed memory as a negative cost, with a sign or wrapped around. Xdebug 3 writes 0.
		 */
		if (is_negative || cost > READ_MAX_COST) {
			if (header->dialect == DIALECT_XDEBUG) {
				continue;
			}
			return is_negative ? "a cost is negative" : "a cost is above the limit of 2^63 - 1";
		}

		cost_column column = header->columns[i];
		if (column.divisor > 1) {
			cost = (cost + column.divisor / 2) / column.divisor;
		}
		if (column.metric != COLUMN_UNUSED &&
			__builtin_mul_overflow(cost, (uint64_t) column.factor, &costs[column.metric])) {
			return "a cost is above the limit of 2^63 - 1";
		}
	}
	return NULL;
}

static const char *read_cost_line(cachegrind_reader *reader, slice rest)
{
	const char *cause = reader->header.metric_count ? NULL : "costs come before the events line";
	uint64_t costs[PROFILE_MAX_METRICS];

	for (uint32_t i = 0; !cause && i < reader->header.position_count; i++) {
		scan_blanks(&rest);
		cause = read_position(&rest, &reader->positions[i]);
	}
	cause = cause ? cause : read_costs(&reader->header, rest, costs);
	return cause ? cause : add_costs(reader, costs);
}

/* The position of the target is of no use here, and later positions are not relative to it. */
static const char *read_calls(cachegrind_reader *reader, slice rest)
{
	slice count = scan_word(&rest);

	/* Some samplers say so that they do not know. */
	if (slice_is(count, "-1")) {
		reader->calls = 0;
		reader->lacks_counts = true;
	} else if (!scan_number(&count, &reader->calls) || count.length) {
		return "the count of calls is not a whole number below 2^64";
	}
	if (reader->header.has_copies && scan_word(&rest).length) {
		slice mark = scan_word(&rest);

		reader->nesting = slice_is(mark, "1") ? CALL_REENTERS
			: slice_is(mark, "2")             ? CALL_REPEATS
											  : CALL_OUTERMOST;
	}
	if (reader->called.function.id == SYMBOL_NONE) {
		return "calls= comes before its cfn= line";
	}
	reader->in_call = true;
	return NULL;
}

static const char *read_function(cachegrind_reader *reader, slice rest)
{
	const char *cause = leave_function(reader);

	return cause ? cause
				 : cachegrind_names_read(&reader->names, NAME_FUNCTION, rest, &reader->current.function);
}

static const char *end_part(cachegrind_reader *reader)
{
	reader->current = reader->called = nowhere;
	reader->source_file = nowhere.file;
	reader->in_call = false;
	memset(reader->positions, 0, sizeof(reader->positions));
	return end_block(reader, reader->header.awaits_end);
}

static const char *read_header_line(cachegrind_reader *reader, slice line)
{
	cachegrind_header *header = &reader->header;
	bool had_metrics = header->metric_count > 0;
	const char *cause = NULL;
	slice key;

	if (!cachegrind_header_key(&line, &key)) {
		return UNKNOWN_LINE;
	}
	if (reader->current.function.id != SYMBOL_NONE && cachegrind_header_opens_part(key)) {
		cachegrind_header_reset_positions(header);
		cause = end_part(reader);
	}
	if (!cachegrind_header_read(header, key, line)) {
		return "the header is malformed";
	}
	if (!had_metrics && header->metric_count) {
		cachegrind_graph_init(&reader->graph, header);
	}
	return cause;
}

static const char *read_rare_line(cachegrind_reader *reader, slice line)
{
	cachegrind_names *names = &reader->names;
	cachegrind_name unused;

	if (scan_literal(&line, "fi=") || scan_literal(&line, "fe=")) {
		return cachegrind_names_read(names, NAME_FILE, line, &reader->source_file);
	}
	if (scan_literal(&line, "ob=")) {
		return cachegrind_names_read(names, NAME_OBJECT, line, &reader->current.object);
	}
	if (scan_literal(&line, "cob=")) {
		return cachegrind_names_read(names, NAME_OBJECT, line, &reader->called.object);
	}
	/* Jumps cost nothing, but they may define ids. The position that follows one is a line without costs. */
	if (scan_literal(&line, "jfi=")) {
		return cachegrind_names_read(names, NAME_FILE, line, &unused);
	}
	if (scan_literal(&line, "jfn=") || scan_literal(&line, "frfn=")) {
		return cachegrind_names_read(names, NAME_FUNCTION, line, &unused);
	}
	if (scan_starts_with(line, "jump=") || scan_starts_with(line, "jcnd=") ||
		scan_starts_with(line, "rec=")) {
		return NULL;
	}
	if (scan_starts_with(line, XDEBUG_SEPARATOR)) {
		cachegrind_header_start_part(&reader->header);
		return end_part(reader);
	}
	return read_header_line(reader, line);
}

static const char *read_line(cachegrind_reader *reader, slice line)
{
	scan_blanks(&line);
	if (!line.length || line.bytes[0] == '#') {
		return NULL;
	}
	if (starts_cost_line(line.bytes[0])) {
		return read_cost_line(reader, line);
	}
	if (reader->in_call && !scan_starts_with(line, XDEBUG_SEPARATOR)) {
		return "expected the cost line of the calls= before it";
	}
	if (scan_literal(&line, "fl=")) {
		const char *cause = cachegrind_names_read(&reader->names, NAME_FILE, line, &reader->current.file);

		reader->source_file = reader->current.file;
		return cause;
	}
	if (scan_literal(&line, "fn=")) {
		return read_function(reader, line);
	}
	if (scan_literal(&line, "cfl=") || scan_literal(&line, "cfi=")) {
		return cachegrind_names_read(&reader->names, NAME_FILE, line, &reader->called.file);
	}
	if (scan_literal(&line, "cfn=")) {
		return cachegrind_names_read(&reader->names, NAME_FUNCTION, line, &reader->called.function);
	}
	if (scan_literal(&line, "calls=")) {
		return read_calls(reader, line);
	}
	return read_rare_line(reader, line);
}

/* A process that was killed leaves half a line, and Xdebug appends the next profile after it. */
static bool forgive_or_fail(cachegrind_reader *reader, const char *cause, slice line)
{
	char copy[128];

	line.length = line.length < sizeof(copy) ? line.length : sizeof(copy);
	line.bytes = memcpy(copy, line.bytes, line.length);
	if (!input_has_failed(reader->in) &&
		scan_starts_with(input_peek(reader->in, strlen(XDEBUG_SEPARATOR)), XDEBUG_SEPARATOR)) {
		reader->header.lacks_an_end = true;
		return true;
	}
	return input_fail_at(reader->in, cause, line);
}

static uint32_t count_words(slice rest)
{
	uint32_t count = 0;

	while (scan_word(&rest).length) {
		count++;
	}
	return count;
}

/* Half a line may hold half a number or half a name. But a line that can end the file needs no LF. */
static bool may_end_file(const cachegrind_reader *reader, slice line)
{
	const cachegrind_header *header = &reader->header;
	slice key;

	if (!line.length || line.bytes[0] == '#') {
		return true;
	}
	if (cachegrind_header_key(&line, &key)) {
		return cachegrind_header_is_sum(key) && reader->function != SYMBOL_NONE &&
			count_words(line) >= header->column_count;
	}
	return header->dialect == DIALECT_OTHER && starts_cost_line(line.bytes[0]) &&
		count_words(line) == header->position_count + header->column_count;
}

static bool read_lines(cachegrind_reader *reader)
{
	input_cursor *at = input_place(reader->in);

	for (slice line;;) {
		const char *cause = cachegrind_read_plain_lines(reader, at, &line);

		if (!cause) {
			if (!input_line(reader->in, &line)) {
				return !input_has_failed(reader->in);
			}
			if (input_line_lacks_end(reader->in)) {
				reader->header.loaded->cut_off = !may_end_file(reader, scan_trimmed(line)) ||
					input_was_cut(reader->in) || read_line(reader, line);
				return !input_has_failed(reader->in);
			}
			cause = read_line(reader, line);
		}
		if (cause && !forgive_or_fail(reader, cause, line)) {
			return false;
		}
	}
}

static bool finish(cachegrind_reader *reader, loaded_profile *loaded)
{
	const cachegrind_header *header = &reader->header;
	/* Xdebug 2 writes its summary before the costs of {main}. */
	bool awaits_costs = header->dialect == DIALECT_XDEBUG && reader->current.function.id != SYMBOL_NONE &&
		reader->function == SYMBOL_NONE;

	loaded->cut_off |= input_was_cut(reader->in) || reader->in_call || awaits_costs || header->awaits_end ||
		header->lacks_an_end;
	if (!header->metric_count) {
		loaded->cut_off = true;
		return input_refuse(reader->in, "the file is cut off before its events line");
	}

	uint32_t root = cachegrind_names_root(&reader->names);
	if (root == SYMBOL_NONE || !cachegrind_header_start_profile(&reader->header, root)) {
		return false;
	}
	if (end_part(reader) || !cachegrind_balance(&reader->graph, root)) {
		return input_refuse(reader->in, "out of memory");
	}
	loaded->profile.pathless = reader->graph.edges;
	call_graph_init(&reader->graph.edges, header->metric_count);
	if (reader->lacks_counts) {
		facts_set_text(&loaded->profile.facts, FACT_CALLS_NOT_COUNTED, "not counted; the file has calls=-1");
	}
	if (!loaded->cut_off && !facts_have(&loaded->profile.facts, FACT_PATHS_INEXACT)) {
		loaded->reentries = reader->graph.reentries;
		call_graph_init(&reader->graph.reentries, header->metric_count);
	}
	return true;
}

bool cachegrind_read(loaded_profile *loaded, input *in)
{
	cachegrind_reader reader = {
		.in = in,
		.symbols = &loaded->symbols,
		.current = nowhere,
		.source_file = nowhere.file,
		.function = SYMBOL_NONE,
		.called = nowhere,
	};

	cachegrind_header_init(&reader.header, loaded, in);
	cachegrind_names_init(&reader.names, &reader.header);

	bool is_read = read_lines(&reader) && finish(&reader, loaded);
	cachegrind_graph_free(&reader.graph);
	cachegrind_names_free(&reader.names);
	cachegrind_header_free(&reader.header);
	return is_read;
}
