/* The call tree as rows to read from the top. Both give the view paths, and return a vector of outline_row
 * for the caller to free. */
#pragma once

#include "cli/analysis/view.h"

typedef struct outline_row {
	uint32_t node;
	uint32_t depth;
	uint64_t inclusive;
	uint64_t self;
	/* More than 1 where it stands for a chain of frames that only pass the cost on. `node` is the first. */
	uint32_t frames;
} outline_row;

/* Each call with `least_share` of the total, the costliest first. To stay within `most_rows` it collapses
 * chains, and then leaves out the cheapest calls, which sets `*is_pruned`. It changes the view's tree to one
 * without lines. */
vector outline_of_tree(
	view *shown, double least_share, size_t most_rows, bool always_collapses, bool *is_pruned);

/* From the root, each time to the costliest callee. */
vector outline_of_hot_path(view *shown);
