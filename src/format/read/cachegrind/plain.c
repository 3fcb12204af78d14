/* Each plain_...() returns what follows its match, or NULL. */
#include "format/read/cachegrind/plain.h"

#include "format/read/scan.h"

/* So few that a number still fits 63 bits when it is scaled to its metric's unit. */
#define PLAIN_DIGITS 16

/* `literal` is no longer than INPUT_PADDING. */
static inline const char *plain_literal(const char *next, const char *literal)
{
	return memcmp(next, literal, strlen(literal)) == 0 ? next + strlen(literal) : NULL;
}

static inline const char *plain_number(const char *start, uint64_t *number)
{
	const char *next = start;
	uint64_t value = (unsigned char) *next - (uint64_t) '0', digit;

	if (value > 9) {
		return NULL;
	}
	while ((digit = (unsigned char) *++next - (uint64_t) '0') <= 9) {
		value = value * 10 + digit;
	}
	*number = value;
	return next - start <= PLAIN_DIGITS ? next : NULL;
}

static inline const char *plain_line_end(const char *next)
{
	return next[0] == '\n' ? next + 1 : next[0] == '\r' && next[1] == '\n' ? next + 2 : NULL;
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

/* Returns its end. For a line that is not plain it returns NULL, and changes nothing. */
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

const char *cachegrind_read_plain_lines(cachegrind_reader *reader, input_cursor *at, slice *line)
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
			*line = (slice){start, strcspn(start, "\r\n")};
			at->next = next;
			return cause;
		}
		start = next;
	}
}
