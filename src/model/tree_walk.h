/* Visits a profile's tree depth first, and gives each node's costs in the metrics' own units.
 *
 *     for (tree_walk walk = tree_walk_start(profile); tree_walk_next(&walk);) { ... }
 *
 * It needs no memory, whatever the depth. */
#pragma once

#include "base/compiler/hints.h"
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

/* tree_walk_next(), for a caller that has the number of metrics as a constant. */
static ALWAYS_INLINE bool tree_walk_next_of(tree_walk *walk, uint32_t metric_count)
{
	const profile *source = walk->source;

	if (walk->node) {
		uint32_t next = walk->leaving ? walk->node->next_sibling : walk->node->first_child;

		if (!next && walk->leaving && walk->number == CALL_TREE_ROOT) {
			return false;
		}
		walk->number = next ? next : walk->leaving ? walk->node->parent : walk->number;
		walk->leaving = !next;
	}
	walk->node = call_tree_node(&source->tree, walk->number);
	/* The newest child comes first, so the walk runs mostly backwards through memory. */
	PREFETCH((uintptr_t) walk->node - 16 * CALL_NODE_BYTES(metric_count));
	PREFETCH(call_tree_node(&source->tree, walk->node->next_sibling)->costs);
	for (uint32_t i = 0; i < metric_count && !walk->leaving; i++) {
		walk->raw_sums[i] += profile_raw_cost(source, walk->number, i);

		uint64_t sum = metric_scale(&source->metrics[i], walk->raw_sums[i]);
		walk->self[i] = sum - walk->scaled_sums[i];
		walk->scaled_sums[i] = sum;
	}
	return true;
}

static inline bool tree_walk_next(tree_walk *walk)
{
	return tree_walk_next_of(walk, walk->source->metric_count);
}
