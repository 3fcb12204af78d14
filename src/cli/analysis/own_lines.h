/* The line of the user's own code that leads to a query or a costly built-in, however many frames of a
 * framework lie between. */
#pragma once

#include "cli/analysis/view.h"

typedef struct own_line {
	/* Of the totals, or NULL if no such line is known. Its caller is the user's function. */
	call_edge *edge;
	/* How much comes through that line: of a query's calls, or of a built-in's cost. */
	double share;
	/* Without paths, it is inferred from each function's callers. */
	bool is_estimate;
} own_line;

/* By function, for the caller to free. The tree must still have its lines. */
own_line *own_lines_find(const view *shown);
