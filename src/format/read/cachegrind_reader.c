/* The body of a cachegrind file, line by line. Each read_...() returns NULL, or the cause of a failure. */
#include "format/read/cachegrind_balance.h"
#include "format/read/cachegrind_names.h"
#include "format/read/plain_line.h"
#include "format/read/scan.h"

#define XDEBUG_BUILTIN_FILE "php:internal"
#define UNKNOWN_LINE "this is not a line of the cachegrind format"

/* The names that the lines so far have set. */
typedef struct place {
	cachegrind_name object;
	cachegrind_name file;
	cachegrind_name function;
} place;

static const place nowhere = {{.id = SYMBOL_NONE}, {.id = SYMBOL_NONE}, {.id = SYMBOL_NONE}};

typedef struct cachegrind_reader {
	input *in;
	symbol_table *symbols;
	cachegrind_header header;
	cachegrind_names names;
	cachegrind_graph graph;

	place current;
	/* Differs from `current.file` in inlined code. */
	cachegrind_name source_file;
	uint64_t positions[CACHEGRIND_MAX_POSITIONS];
	/* The function of the open block, from its first cost line on. */
	uint32_t function;
	uint32_t function_file;
	bool has_lines;

	place called;
	/* Set between a "calls=" and its cost line. */
	bool in_call;
	uint64_t calls;
} cachegrind_reader;

static inline bool at_word_end(span rest)
{
	return !rest.length || scan_is_blank(rest.bytes[0]);
}

static const char *read_position(span *rest, uint64_t *position)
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

static const char *read_costs(const cachegrind_header *header, span rest, uint64_t *costs)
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

static inline const char *open_block(cachegrind_reader *reader)
{
	const place *at = &reader->current;

	if (at->function.id == SYMBOL_NONE) {
		return "costs come before the first fn= line";
	}
	reader->function = cachegrind_names_function(&reader->names, at->function.id, at->file.id, at->object.id);
	if (reader->function == SYMBOL_NONE) {
		return "the function cannot be kept";
	}
	reader->function_file = at->file.id;
	/* For a builtin, Xdebug gives the line of the caller. */
	reader->has_lines = reader->header.line_position != COLUMN_UNUSED &&
		!(reader->header.dialect == DIALECT_XDEBUG && at->file.id != SYMBOL_NONE &&
			span_equals(symbols_file_name(reader->symbols, at->file.id), span_of(XDEBUG_BUILTIN_FILE)));
	return NULL;
}

static const char *end_block(cachegrind_reader *reader, bool may_be_cut)
{
	uint32_t function = reader->function;

	reader->function = SYMBOL_NONE;
	return function == SYMBOL_NONE ? NULL : cachegrind_graph_end_block(&reader->graph, function, may_be_cut);
}

/* 0 if the position is not a line of the function's own file. */
static uint32_t current_line(const cachegrind_reader *reader)
{
	if (!reader->has_lines || reader->source_file.id != reader->function_file) {
		return 0;
	}

	uint64_t line = reader->positions[reader->header.line_position];
	return line <= UINT32_MAX ? (uint32_t) line : 0;
}

/* A function's first cost is on the line that declares it, but our files put the costs of lines first. */
static void note_declaration(cachegrind_reader *reader, uint32_t line)
{
	function_symbol *symbol = symbols_function(reader->symbols, reader->function);

	if (line && (!symbol->line || (line < symbol->line && reader->header.dialect == DIALECT_OURS))) {
		symbol->line = line;
		symbol->file = reader->function_file == SYMBOL_NONE ? symbol->file : reader->function_file;
	}
}

static inline const char *end_call(cachegrind_reader *reader, uint32_t line, const uint64_t *costs)
{
	place called = reader->called;
	uint32_t callee = cachegrind_names_function(&reader->names, called.function.id,
		called.file.id != SYMBOL_NONE ? called.file.id : reader->source_file.id,
		called.object.id != SYMBOL_NONE ? called.object.id : reader->current.object.id);

	reader->in_call = false;
	reader->called.file = reader->called.object = nowhere.file;
	if (callee == SYMBOL_NONE) {
		return "the function cannot be kept";
	}
	return cachegrind_graph_add_call(&reader->graph, reader->function, call_site_of(callee, line),
		reader->calls, called.function.is_nested, costs);
}

static inline const char *add_costs(cachegrind_reader *reader, const uint64_t *costs)
{
	const char *cause = reader->function == SYMBOL_NONE ? open_block(reader) : NULL;

	if (cause) {
		return cause;
	}

	uint32_t line = current_line(reader);
	if (reader->in_call) {
		return end_call(reader, line, costs);
	}
	note_declaration(reader, line);
	return cachegrind_graph_add_self(&reader->graph, reader->function, line, costs);
}

static const char *read_cost_line(cachegrind_reader *reader, span rest)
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
static const char *read_calls(cachegrind_reader *reader, span rest)
{
	scan_blanks(&rest);
	if (!scan_number(&rest, &reader->calls) || !at_word_end(rest)) {
		return "the count of calls is not a whole number below 2^64";
	}
	if (reader->called.function.id == SYMBOL_NONE) {
		return "calls= comes before its cfn= line";
	}
	reader->in_call = true;
	return NULL;
}

static const char *leave_function(cachegrind_reader *reader)
{
	reader->source_file = reader->current.file;
	reader->called = nowhere;
	return end_block(reader, false);
}

static const char *read_function(cachegrind_reader *reader, span rest)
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

static const char *read_header_line(cachegrind_reader *reader, span line)
{
	cachegrind_header *header = &reader->header;
	bool had_metrics = header->metric_count > 0;
	const char *cause = NULL;
	span key;

	if (!cachegrind_header_key(&line, &key)) {
		return UNKNOWN_LINE;
	}
	if (span_equals(key, span_of("version")) || span_equals(key, span_of("positions"))) {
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

static const char *read_rare_line(cachegrind_reader *reader, span line)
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

static const char *read_line(cachegrind_reader *reader, span line)
{
	scan_blanks(&line);
	if (!line.length || line.bytes[0] == '#') {
		return NULL;
	}

	char first = line.bytes[0];
	if (scan_is_digit(first) || first == '+' || first == '-' || first == '*') {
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

/* The rest of a line such as "fl=(12)". */
static inline const char *plain_name(
	const cachegrind_reader *reader, const char *next, name_kind kind, cachegrind_name *name)
{
	uint64_t id;

	if (!(next = plain_number(next, &id)) || *next != ')' || !(next = plain_line_end(next + 1))) {
		return NULL;
	}

	const cachegrind_name *known = cachegrind_names_small_id(&reader->names, kind, id);
	if (!known) {
		return NULL;
	}
	*name = *known;
	return next;
}

static inline const char *plain_costs(cachegrind_reader *reader, const char *next, uint64_t *costs)
{
	const cachegrind_header *header = &reader->header;
	uint64_t position, cost;

	if (!header->has_plain_columns || header->position_count != 1 ||
		!(next = plain_number(next, &position))) {
		return NULL;
	}
	for (const cost_column *column = header->columns, *end = column + header->column_count; column < end;
		 column++) {
		if (*next != ' ' || !(next = plain_number(next + 1, &cost))) {
			return NULL;
		}
		costs[column->metric] = cost * column->factor;
	}
	if ((next = plain_line_end(next))) {
		reader->positions[0] = position;
	}
	return next;
}

/* Nearly all of a large file is a few kinds of line in their plainest spelling. This reads one of those with
 * far less work than read_line(), to the same effect, and returns its end. For any other it returns NULL, and
 * changes nothing. */
static inline const char *read_plain_line(cachegrind_reader *reader, const char *line, const char **cause)
{
	uint64_t costs[PROFILE_MAX_METRICS], calls;
	const char *next;

	if (scan_is_digit(*line)) {
		*cause = (next = plain_costs(reader, line, costs)) ? add_costs(reader, costs) : NULL;
		return next;
	}
	if (reader->in_call) {
		return NULL;
	}
	if ((next = plain_literal(line, "fl=("))) {
		if ((next = plain_name(reader, next, NAME_FILE, &reader->current.file))) {
			reader->source_file = reader->current.file;
		}
		return next;
	}
	if ((next = plain_literal(line, "fn=("))) {
		*cause = (next = plain_name(reader, next, NAME_FUNCTION, &reader->current.function))
			? leave_function(reader)
			: NULL;
		return next;
	}
	if ((next = plain_literal(line, "cfl=("))) {
		return plain_name(reader, next, NAME_FILE, &reader->called.file);
	}
	if ((next = plain_literal(line, "cfn=("))) {
		return plain_name(reader, next, NAME_FUNCTION, &reader->called.function);
	}
	if ((next = plain_literal(line, "calls="))) {
		if (reader->called.function.id == SYMBOL_NONE || !(next = plain_number(next, &calls)) ||
			!(next = plain_literal(next, " 0 0")) || !(next = plain_line_end(next))) {
			return NULL;
		}
		reader->calls = calls;
		reader->in_call = true;
		return next;
	}
	return plain_line_end(line);
}

/* Stops at the first line that is not plain, or that fails, which it then gives as `line`. */
static const char *read_plain_lines(cachegrind_reader *reader, input_cursor *at, span *line)
{
	for (const char *start = at->next, *cause = NULL;;) {
		/* A failure inside reports this number. */
		at->line_number++;

		const char *next = read_plain_line(reader, start, &cause);
		if (!next) {
			*at = (input_cursor){start, at->line_number - 1};
			return NULL;
		}
		if (cause) {
			*line = (span){start, strcspn(start, "\r\n")};
			at->next = next;
			return cause;
		}
		start = next;
	}
}

/* A process that was killed leaves half a line, and Xdebug appends the next profile after it. */
static bool forgive_or_fail(cachegrind_reader *reader, const char *cause, span line)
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

static bool read_lines(cachegrind_reader *reader)
{
	input_cursor *at = input_place(reader->in);

	for (span line;;) {
		const char *cause = read_plain_lines(reader, at, &line);

		if (!cause) {
			/* Half a line may hold half a number or half a name. */
			if (!input_line(reader->in, &line) || input_line_was_cut(reader->in)) {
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

	loaded->cut_off =
		input_was_cut(reader->in) || reader->in_call || header->awaits_end || header->lacks_an_end;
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
