/* The text of a shape as it is written. An item of a list is taken back if it repeats the one before it.
 *
 * Items are compared by their hashes, since they may lie past the end of the buffer. What fits is thus the
 * start of what a larger buffer would hold. */
#pragma once

#include "base/text.h"
#include "base/slice.h"

/* Lists that lie deeper are left as they are. */
#define SQL_MAX_DEPTH 24

typedef struct sql_list {
	/* Hashes: of the items that are finished and kept, of the last of them, and of the one being written. */
	uint64_t kept;
	uint64_t previous;
	uint64_t current;
	/* Where the comma before the current item is. */
	size_t comma;
	bool has_previous;
	/* It follows VALUES, so each item ends with its parenthesis. */
	bool is_rows;
} sql_list;

typedef struct sql_draft {
	text *out;
	size_t start;
	/* Of `out`. Its capacity or more means that something did not fit. */
	size_t length;
	size_t depth;
	sql_list lists[SQL_MAX_DEPTH];
} sql_draft;

void sql_draft_start(sql_draft *draft, text *out);
void sql_draft_finish(sql_draft *draft);

/* Whether nothing that is added can change the part that fits. */
static inline bool sql_draft_is_full(const sql_draft *draft)
{
	return draft->length >= draft->out->capacity && draft->depth == 0 && !draft->lists[0].is_rows;
}

void sql_draft_add(sql_draft *draft, slice token, bool after_space);
void sql_draft_add_comma(sql_draft *draft);
void sql_draft_open(sql_draft *draft, slice bracket, bool after_space);
void sql_draft_close(sql_draft *draft, slice bracket);

/* What follows is a list of rows, or is no longer. */
void sql_draft_set_rows(sql_draft *draft, bool is_rows);
