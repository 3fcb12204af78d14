/* The part of a call graph that is worth drawing. */
#pragma once

#include "cli/analysis/call_costs.h"

typedef struct costly_graph {
	/* Their ids, rising. */
	vector functions;
	/* One edge for all the lines that call one function. Read it with costly_graph_arrow(). */
	call_graph arrows;
} costly_graph;

typedef struct arrow {
	uint32_t caller;
	uint32_t callee;
	/* All that is spent during its calls, counted once: see call_costs.h. */
	uint64_t cost;
	bool is_lower_bound;
	/* Without the calls made while the callee was running already, so 0 for recursion. */
	uint64_t outermost_cost;
} arrow;

/* Chooses up to `most` of the functions with 1% or more of the total. */
costly_graph costly_graph_of(
	const profile *source, const totals *all, const call_costs *calls, uint32_t metric_index, uint32_t most);
arrow costly_graph_arrow(const costly_graph *self, uint32_t number);
void costly_graph_free(costly_graph *self);
