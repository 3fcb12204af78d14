/* The call tree as rows to read from the top. Both give the view paths, and return a vector of outline_row
 * for the caller to free. */
#pragma once

#include "cli/analysis/view.h"

typedef struct outline_row {
	uint32_t node;
	uint32_t depth;
	uint64_t inclusive;
} outline_row;

/* Each call with `least_share` of the total, the costliest first. It changes the view's tree to one without
 * lines. */
vector outline_of_tree(view *shown, double least_share, size_t most_rows, bool *has_more);

/* From the root, each time to the costliest callee. */
vector outline_of_hot_path(view *shown);
