/* Visits a profile's tree depth first, and gives each node's costs in the metrics' own units.
 *
 *     for (tree_walk walk = tree_walk_start(profile); tree_walk_next(&walk);) { ... }
 *
 * It needs no memory, whatever the depth. */
#pragma once

#include "model/profile.h"

typedef struct tree_walk {
	const profile *source;
	/* Each node is visited twice: on entering it, and on leaving it after its children. */
	const call_node *node;
	uint32_t number;
	bool leaving;
	/* Set on entering. Never negative. */
	uint64_t self[PROFILE_MAX_METRICS];

	/* Sums so far. Rounding these, and not each node, keeps a million small nodes from losing their sum. */
	uint64_t raw_sums[PROFILE_MAX_METRICS];
	uint64_t scaled_sums[PROFILE_MAX_METRICS];
} tree_walk;

static inline tree_walk tree_walk_start(const profile *source)
{
	return (tree_walk){.source = source};
}

bool tree_walk_next(tree_walk *walk);
