#include "cli/analysis/costly_graph.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"
#include "model/tree_walk.h"

#include <stdlib.h>

#define LEAST_SHARE 0.01

/* The costs of an arrow's edge. */
enum {
	OUTERMOST_COST,
	TRUE_COST,
	SUM_OF_LINES,
	IS_LOWER_BOUND,
	ARROW_COST_COUNT
};

/* By function id, for the caller to free. */
static bool *choose(const profile *source, const totals *all, uint32_t metric_index, uint32_t most)
{
	bool *chosen = new_array(source->symbols->functions.count + 1, sizeof(*chosen));
	vector candidates = VECTOR_OF(ranked);

	for (uint32_t function = 0; all->sums[metric_index] && function < all->functions.count; function++) {
		double share =
			(double) totals_inclusive(all, function)[metric_index] / (double) all->sums[metric_index];

		if (share >= LEAST_SHARE) {
			ranked_add(&candidates, share, function);
		}
	}
	ranked_sort(&candidates);
	for (uint32_t i = 0; i < candidates.count && i < most; i++) {
		chosen[ranked_number(&candidates, i)] = true;
	}
	vector_free(&candidates);
	return chosen;
}

static void add_line(costly_graph *self, const call_edge *edge, uint64_t outermost_cost, uint64_t true_cost,
	bool is_lower_bound)
{
	uint32_t number =
		call_graph_add(&self->arrows, edge->caller, call_site_of(call_site_function(edge->site), 0));

	require_memory(number != CALL_GRAPH_NONE);

	uint64_t *costs = call_graph_edge(&self->arrows, number)->costs;
	costs[OUTERMOST_COST] += outermost_cost;
	costs[TRUE_COST] = true_cost > costs[TRUE_COST] ? true_cost : costs[TRUE_COST];
	costs[SUM_OF_LINES] += true_cost;
	costs[IS_LOWER_BOUND] |= is_lower_bound;
}

/* The calls on one line may lie within those on another. Returns whether that leaves any cost in doubt. */
static bool bound_arrows(costly_graph *self, const totals *all, uint32_t metric_index)
{
	bool has_doubt = false;

	for (uint32_t i = 0; i < self->arrows.edges.count; i++) {
		call_edge *edge = call_graph_edge(&self->arrows, i);
		uint64_t *costs = edge->costs;

		if (costs[OUTERMOST_COST] > costs[TRUE_COST]) {
			costs[TRUE_COST] = costs[OUTERMOST_COST];
		}
		costs[IS_LOWER_BOUND] = (costs[IS_LOWER_BOUND] || costs[SUM_OF_LINES] > costs[TRUE_COST]) &&
			costs[TRUE_COST] < totals_inclusive(all, call_site_function(edge->site))[metric_index];
		has_doubt |= costs[IS_LOWER_BOUND] != 0;
	}
	return has_doubt;
}

/* An edge's `calls` counts how often it is on the stack. */
static void measure_arrows(
	costly_graph *self, const profile *source, const bool *chosen, uint32_t metric_index)
{
	for (uint32_t i = 0; i < self->arrows.edges.count; i++) {
		uint64_t *costs = call_graph_edge(&self->arrows, i)->costs;

		costs[TRUE_COST] = costs[IS_LOWER_BOUND] = 0;
	}
	for (tree_walk walk = tree_walk_start(source); tree_walk_next(&walk);) {
		uint32_t callee = call_site_function(walk.node->site);
		uint32_t number = walk.number != CALL_TREE_ROOT && callee != SYMBOL_NONE && chosen[callee]
			? call_graph_find(&self->arrows, call_tree_function(&source->tree, walk.node->parent),
				  call_site_of(callee, 0))
			: CALL_GRAPH_NONE;
		call_edge *edge = number == CALL_GRAPH_NONE ? NULL : call_graph_edge(&self->arrows, number);

		if (edge && (walk.leaving ? --edge->calls == 0 : edge->calls++ == 0)) {
			edge->costs[TRUE_COST] += walk.leaving ? walk.scaled_sums[metric_index]
												   : walk.self[metric_index] - walk.scaled_sums[metric_index];
		}
	}
}

costly_graph costly_graph_of(
	const profile *source, const totals *all, const call_costs *calls, uint32_t metric_index, uint32_t most)
{
	costly_graph self = {.functions = VECTOR_OF(uint32_t)};
	bool *chosen = choose(source, all, metric_index, most);

	for (uint32_t function = 0; function < all->functions.count; function++) {
		require_memory(!chosen[function] || vector_append(&self.functions, &function, 1));
	}
	call_graph_init(&self.arrows, ARROW_COST_COUNT);
	for (uint32_t i = 0; i < all->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&all->graph, i);
		uint32_t callee = call_site_function(edge->site);

		if (edge->caller != SYMBOL_NONE && callee != SYMBOL_NONE && chosen[edge->caller] && chosen[callee]) {
			call_cost line = call_costs_of(calls, source->symbols, edge, BY_EDGE);

			add_line(&self, edge, call_edge_inclusive(&all->graph, edge)[metric_index],
				line.costs[metric_index], line.is_lower_bound);
		}
	}
	if (bound_arrows(&self, all, metric_index) && calls->paths_are_true) {
		measure_arrows(&self, source, chosen, metric_index);
	}
	free(chosen);
	return self;
}

arrow costly_graph_arrow(const costly_graph *self, uint32_t number)
{
	const call_edge *edge = call_graph_edge(&self->arrows, number);

	return (arrow){.caller = edge->caller,
		.callee = call_site_function(edge->site),
		.cost = edge->costs[TRUE_COST],
		.is_lower_bound = edge->costs[IS_LOWER_BOUND] != 0,
		.outermost_cost = edge->costs[OUTERMOST_COST]};
}

void costly_graph_free(costly_graph *self)
{
	vector_free(&self->functions);
	call_graph_free(&self->arrows);
}
