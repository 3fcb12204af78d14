/* Opens a list of files and folders one run at a time. A recording that is there in several formats counts
 * once. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

typedef struct run_list {
	vector paths;
	uint32_t next;
	uint32_t skipped;
	/* What tells recordings apart, and for each the form of the file that it came in. */
	string_set marks;
	vector forms;
} run_list;

/* Of two formats it takes phpprof; then the one with call paths if `prefers_paths`, and else the first by
 * name. */
void run_list_init(run_list *self, char *const *paths, int count, bool prefers_paths);

/* False after the last, when it frees the list. There is at least one. */
bool run_list_next(run_list *self, view *run, const options *given);
