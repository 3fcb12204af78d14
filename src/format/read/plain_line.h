/* Parses the bytes at an input_cursor. Each function returns what follows its match, or NULL. */
#ifndef PROFILER_FORMAT_READ_PLAIN_LINE_H
#define PROFILER_FORMAT_READ_PLAIN_LINE_H

#include "format/read/input.h"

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

#endif
