/* A profile's costs per function and per edge. */
#pragma once

#include "model/profile.h"

typedef struct function_totals {
	/* The edges that this function is the caller of, as a range of `totals.edge_order`. */
	uint32_t first_edge;
	uint32_t edge_count;
	/* Whether the profile mentions it at all: the symbols may serve other profiles too. */
	bool present;
	uint64_t calls;
	/* Self costs, one per metric, then inclusive costs. */
	uint64_t costs[];
} function_totals;

typedef struct totals {
	call_graph graph;
	/* By function id. */
	vector functions;
	/* Edge numbers, grouped by caller. */
	vector edge_order;
	/* The sum of all self costs. */
	uint64_t sums[PROFILE_MAX_METRICS];
} totals;

/* Needs memory for the functions and edges, but none for the paths. False if it has run out. Either way,
 * totals_free() must follow. */
bool totals_compute(totals *result, const profile *source);
void totals_free(totals *result);

/* The same in two steps, between which the caller fills the graph. */
void totals_init(totals *result, uint32_t metric_count);
bool totals_sum_graph(totals *result, uint32_t function_count);

/* Adds the tree's counts and costs to an empty `graph`: all, or only those of the nodes whose `scratch` is 0.
 */
bool totals_add_tree(call_graph *graph, const profile *source, bool unmarked_only);

static inline function_totals *totals_function(const totals *all, uint32_t function)
{
	return vector_at(&all->functions, function);
}

static inline const uint64_t *totals_self(const totals *all, uint32_t function)
{
	return totals_function(all, function)->costs;
}

static inline const uint64_t *totals_inclusive(const totals *all, uint32_t function)
{
	return totals_function(all, function)->costs + all->graph.metric_count;
}

/* The `index`th of a function's `edge_count` outgoing edges. */
static inline call_edge *totals_edge(const totals *all, uint32_t function, uint32_t index)
{
	const uint32_t *order = VECTOR_ITEMS(&all->edge_order, uint32_t);

	return call_graph_edge(&all->graph, order[totals_function(all, function)->first_edge + index]);
}
