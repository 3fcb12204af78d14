/* Keeps a profile's tree within a memory budget.
 *
 * The cheapest subtrees move to `profile.pathless`. Their counts, self costs and inclusive costs per function
 * and per edge stay exact, since they are summed while the paths are still known. Only the paths are lost. */
#pragma once

#include "model/profile.h"

typedef struct path_budget {
	uint32_t nodes;
	/* When to shorten. Above `nodes` while the stack alone exceeds that. */
	uint32_t limit;
} path_budget;

/* How many nodes fit into `budget_bytes`, their index included. */
uint32_t shorten_nodes_within(const profile *self, size_t budget_bytes);

static inline path_budget shorten_budget(const profile *self, size_t budget_bytes)
{
	uint32_t nodes = shorten_nodes_within(self, budget_bytes);

	return (path_budget){nodes, nodes};
}

static inline bool shorten_is_due(const profile *self, const path_budget *budget)
{
	return self->tree.nodes.count >= budget->limit;
}

/* Calls shorten_paths() so as to free half the budget. */
bool shorten_to_budget(profile *self, path_budget *budget, uint32_t *current);

/* Keeps at most `keep_count` nodes, the costliest by the first metric, and besides them the paths to
 * `*current`, whose number it updates, to the peak, and to the timeline's queries and notable calls. The
 * metrics' scales must be set. False if memory has run out; the totals are unchanged then. */
bool shorten_paths(profile *self, uint32_t keep_count, uint32_t *current);
