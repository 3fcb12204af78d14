/* Parses the one shape of PHP's serialised data that XHProf writes: an array of arrays of numbers. */
#pragma once

#include "format/read/input.h"
#include "format/xhprof_dialect.h"

typedef struct xhprof_entry {
	/* In `xhprof_entries.frames`. STRING_NONE for an entry without a parent. */
	uint32_t parent, child;
	uint64_t calls;
	/* In our units. Memory that was given back counts as 0. */
	uint64_t costs[XHPROF_COLUMN_COUNT];
} xhprof_entry;

typedef struct xhprof_entries {
	/* Names as they stand in the keys, with their "@2". */
	string_set frames;
	vector list;
	bool has_column[XHPROF_COLUMN_COUNT];
	bool cut_off;
} xhprof_entries;

bool xhprof_starts_file(slice start);

/* False after input_fail(). Either way, xhprof_entries_free() must follow. */
bool xhprof_entries_read(xhprof_entries *self, input *in);
void xhprof_entries_free(xhprof_entries *self);
