#include "cli/analysis/paths.h"

#include "cli/analysis/projection.h"
#include "model/totals.h"
#include "cli/support/messages.h"

#include <stdlib.h>

/* A graph has far more paths than anyone can read. An edge is repeated on other paths only where it matters.
 */
#define LEAST_SHARE_REPEATED 1e-5
#define MOST_NODES_REPEATED 300000
#define DEEPEST_REPEAT 512

uint32_t paths_pseudo_function(symbol_table *symbols, symbol_kind kind, slice name)
{
	uint32_t function = symbols_add_internal(symbols, &(symbol_parts){.kind = kind, .name = name});

	require_memory(function != SYMBOL_NONE);
	return function;
}

uint64_t *paths_inclusive_costs(const profile *source, uint32_t metric_index)
{
	uint64_t *costs = new_array(source->tree.nodes.count, sizeof(*costs));

	for (uint32_t node = source->tree.nodes.count; node-- > 0;) {
		costs[node] += profile_raw_cost(source, node, metric_index);
		if (node != CALL_TREE_ROOT) {
			costs[call_tree_node(&source->tree, node)->parent] += costs[node];
		}
	}
	return costs;
}

/* A pprof file brings its own. */
static uint32_t shortened_marker(symbol_table *symbols)
{
	for (uint32_t function = 0; function < symbols->functions.count; function++) {
		if (symbols_function(symbols, function)->kind == SYMBOL_SHORTENED) {
			return function;
		}
	}
	return paths_pseudo_function(symbols, SYMBOL_SHORTENED, slice_of(""));
}

static void add_shortened(profile *target)
{
	call_tree *tree = &target->tree;
	uint32_t marker = shortened_marker(target->symbols);
	uint32_t root_function = call_tree_function(tree, CALL_TREE_ROOT);

	for (uint32_t i = 0; i < target->pathless.edges.count; i++) {
		call_edge *edge = call_graph_edge(&target->pathless, i);
		uint32_t node = CALL_TREE_ROOT;
		bool holds_something = edge->calls;

		for (uint32_t cost = 0; cost < target->metric_count; cost++) {
			holds_something |= call_edge_self(edge)[cost] != 0;
		}
		if (!holds_something) {
			continue;
		}
		if (edge->caller != SYMBOL_NONE && edge->caller != root_function) {
			node = project_child(
				tree, project_child(tree, node, call_site_of(marker, 0)), call_site_of(edge->caller, 0));
		}
		node = edge->caller == SYMBOL_NONE ? node : project_child(tree, node, edge->site);
		call_tree_node(tree, node)->calls += edge->calls;
		for (uint32_t cost = 0; cost < target->metric_count; cost++) {
			call_tree_node(tree, node)->costs[cost] += (int64_t) call_edge_self(edge)[cost];
		}
	}
}

/* An edge's costs are shared among its nodes by the weights of their parents. Each metric has weights of its
 * own, as the caller that takes the time need not be the one that takes the memory. Calls go by the first. */
typedef struct edge_share {
	uint32_t nodes;
	uint32_t given_nodes;
	struct {
		double whole;
		double given;
	} weights[];
} edge_share;

typedef struct estimator {
	profile *target;
	totals graph;
	/* By node, and then by metric: the part of its function's cost that arose on this path. */
	vector weights;
	/* By the edge's place in `graph.edge_order`, which each node keeps in `scratch`. */
	vector shares;
} estimator;

static bool may_repeat_beneath(const call_tree *tree, uint32_t node, uint32_t function)
{
	for (int depth = 0; depth < DEEPEST_REPEAT; depth++, node = call_tree_node(tree, node)->parent) {
		if (call_tree_function(tree, node) == function) {
			return false;
		}
		if (node == CALL_TREE_ROOT) {
			return tree->nodes.count < MOST_NODES_REPEATED;
		}
	}
	return false;
}

static double *weights_of(const estimator *self, uint32_t node)
{
	return vector_at(&self->weights, node);
}

static double part_of_callee(const estimator *self, call_edge *edge, uint32_t metric_index)
{
	uint32_t callee = call_site_function(edge->site);

	if (callee == SYMBOL_NONE) {
		return 0;
	}

	uint64_t whole = totals_inclusive(&self->graph, callee)[metric_index];
	uint64_t calls = totals_function(&self->graph, callee)->calls;
	return whole ? (double) call_edge_inclusive(&self->graph.graph, edge)[metric_index] / (double) whole
				 : (double) edge->calls / (double) (calls ? calls : 1);
}

static bool is_worth_repeating(const estimator *self, uint32_t node, call_edge *edge)
{
	uint32_t callee = call_site_function(edge->site);
	const uint64_t *costs =
		callee == SYMBOL_NONE ? call_edge_self(edge) : call_edge_inclusive(&self->graph.graph, edge);

	for (uint32_t i = 0; i < self->target->metric_count; i++) {
		if (weights_of(self, node)[i] * (double) costs[i] >
			LEAST_SHARE_REPEATED * (double) self->graph.sums[i]) {
			return callee == SYMBOL_NONE || may_repeat_beneath(&self->target->tree, node, callee);
		}
	}
	return false;
}

static void expand(estimator *self, uint32_t node, uint32_t function)
{
	call_tree *tree = &self->target->tree;
	const function_totals *caller = totals_function(&self->graph, function);

	for (uint32_t i = 0; i < caller->edge_count; i++) {
		call_edge *edge = totals_edge(&self->graph, function, i);
		edge_share *share = vector_at(&self->shares, caller->first_edge + i);

		if (!share->nodes || is_worth_repeating(self, node, edge)) {
			uint32_t child = project_child(tree, node, edge->site);
			double *weights = allocated(vector_extend(&self->weights, 1));

			call_tree_node(tree, child)->scratch = caller->first_edge + i;
			share->nodes++;
			for (uint32_t cost = 0; cost < self->target->metric_count; cost++) {
				weights[cost] = weights_of(self, node)[cost] * part_of_callee(self, edge, cost);
				share->weights[cost].whole += weights_of(self, node)[cost];
			}
		}
	}
}

static uint64_t portion(uint64_t whole, double from, double to)
{
	return (to >= 1 ? whole : (uint64_t) ((double) whole * to)) -
		(from >= 1 ? whole : (uint64_t) ((double) whole * from));
}

static void share_out(estimator *self, call_node *node)
{
	edge_share *share = vector_at(&self->shares, node->scratch);
	call_edge *edge =
		call_graph_edge(&self->graph.graph, VECTOR_ITEMS(&self->graph.edge_order, uint32_t)[node->scratch]);
	bool is_last = ++share->given_nodes == share->nodes;

	for (uint32_t i = 0; i < self->target->metric_count; i++) {
		double whole = share->weights[i].whole > 0 ? share->weights[i].whole : 1;
		double from = share->weights[i].given / whole;

		share->weights[i].given += weights_of(self, node->parent)[i];

		double to = is_last ? 1 : share->weights[i].given / whole;
		node->costs[i] = (int64_t) portion(call_edge_self(edge)[i], from, to);
		if (i == 0) {
			node->calls = portion(edge->calls, from, to);
		}
	}
}

static void estimate(profile *target)
{
	uint32_t row_bytes = target->metric_count * (uint32_t) sizeof(double);
	estimator self = {
		.target = target,
		.weights = {.item_bytes = row_bytes},
		.shares = {.item_bytes = (uint32_t) sizeof(edge_share) + 2 * row_bytes},
	};
	call_tree *tree = &target->tree;

	require_memory(totals_compute(&self.graph, target) &&
		vector_extend_zeroed(&self.shares, self.graph.edge_order.count + 1) &&
		vector_extend(&self.weights, 1));
	for (uint32_t i = 0; i < target->metric_count; i++) {
		weights_of(&self, CALL_TREE_ROOT)[i] = 1;
	}
	for (uint32_t node = 0; node < tree->nodes.count; node++) {
		uint32_t function = call_tree_function(tree, node);

		if (function != SYMBOL_NONE) {
			expand(&self, node, function);
		}
	}
	for (uint32_t node = 1; node < tree->nodes.count; node++) {
		share_out(&self, call_tree_node(tree, node));
	}
	call_tree_node(tree, CALL_TREE_ROOT)->calls =
		totals_function(&self.graph, call_tree_function(tree, CALL_TREE_ROOT))->calls;
	vector_free(&self.shares);
	vector_free(&self.weights);
	totals_free(&self.graph);
}

bool paths_complete(loaded_profile *loaded)
{
	profile *target = &loaded->profile;

	if (!target->pathless.edges.count) {
		return false;
	}
	if (target->tree.nodes.count > 1) {
		add_shortened(target);
		facts_set_text(&target->facts, FACT_PATHS_INEXACT,
			"shortened; inclusive costs leave out what lies beneath {shortened}");
	} else {
		estimate(target);
		facts_set_text(&target->facts, FACT_PATHS_INEXACT, "estimated from the costs per caller and callee");
	}
	call_graph_free(&target->pathless);
	loaded->has_paths = true;
	return true;
}
