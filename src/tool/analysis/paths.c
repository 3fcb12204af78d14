#include "tool/analysis/paths.h"

#include "profile/totals.h"
#include "tool/report.h"

#include <stdlib.h>

/* A graph has far more paths than anyone can read. An edge is repeated on other paths only where it matters.
 */
#define LEAST_SHARE_REPEATED 1e-5
#define MOST_NODES_REPEATED 300000
#define DEEPEST_REPEAT 512

uint32_t paths_pseudo_function(symbol_table *symbols, span name)
{
	uint32_t function =
		symbols_add_function(symbols, name, symbols_add_file(symbols, span_of("php:internal")), 0, 0);

	require_memory(function != SYMBOL_NONE);
	return function;
}

uint32_t paths_child(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_child(tree, parent, site);

	require_memory(child != CALL_TREE_NONE);
	return child;
}

uint64_t *paths_inclusive_costs(const profile *source, uint32_t metric_index)
{
	uint64_t *costs = allocated(calloc(source->tree.nodes.count, sizeof(*costs)));

	for (uint32_t node = source->tree.nodes.count; node-- > 0;) {
		costs[node] += profile_raw_cost(source, node, metric_index);
		if (node != CALL_TREE_ROOT) {
			costs[call_tree_node(&source->tree, node)->parent] += costs[node];
		}
	}
	return costs;
}

static void add_shortened(profile *target)
{
	call_tree *tree = &target->tree;
	uint32_t marker = paths_pseudo_function(target->symbols, span_of("{shortened}"));
	uint32_t root_function = call_site_function(call_tree_node(tree, CALL_TREE_ROOT)->site);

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
			node = paths_child(
				tree, paths_child(tree, node, call_site_of(marker, 0)), call_site_of(edge->caller, 0));
		}
		node = edge->caller == SYMBOL_NONE ? node : paths_child(tree, node, edge->site);
		call_tree_node(tree, node)->calls += edge->calls;
		for (uint32_t cost = 0; cost < target->metric_count; cost++) {
			call_tree_node(tree, node)->costs[cost] += (int64_t) call_edge_self(edge)[cost];
		}
	}
}

/* An edge's counts and costs are shared among its nodes by the weights of their parents. */
typedef struct edge_share {
	double weight;
	double given_weight;
	uint32_t nodes;
	uint32_t given_nodes;
} edge_share;

typedef struct estimator {
	profile *target;
	totals graph;
	/* By node: the part of its function's work that was done on this path. */
	vector weights;
	/* By the edge's place in `graph.edge_order`, which each node keeps in `scratch`. */
	edge_share *shares;
} estimator;

static bool may_repeat_beneath(const call_tree *tree, uint32_t node, uint32_t function)
{
	for (int depth = 0; depth < DEEPEST_REPEAT; depth++, node = call_tree_node(tree, node)->parent) {
		if (call_site_function(call_tree_node(tree, node)->site) == function) {
			return false;
		}
		if (node == CALL_TREE_ROOT) {
			return tree->nodes.count < MOST_NODES_REPEATED;
		}
	}
	return false;
}

static double part_of_callee(const estimator *self, call_edge *edge)
{
	const function_totals *callee = totals_function(&self->graph, call_site_function(edge->site));
	uint64_t whole = totals_inclusive(&self->graph, call_site_function(edge->site))[0];

	return whole ? (double) call_edge_inclusive(&self->graph.graph, edge)[0] / (double) whole
				 : (double) edge->calls / (double) (callee->calls ? callee->calls : 1);
}

static void expand(estimator *self, uint32_t node, uint32_t function)
{
	call_tree *tree = &self->target->tree;
	const function_totals *caller = totals_function(&self->graph, function);
	double weight = VECTOR_ITEMS(&self->weights, double)[node];

	for (uint32_t i = 0; i < caller->edge_count; i++) {
		call_edge *edge = totals_edge(&self->graph, function, i);
		edge_share *share = &self->shares[caller->first_edge + i];
		uint32_t callee = call_site_function(edge->site);
		const uint64_t *costs =
			callee == SYMBOL_NONE ? call_edge_self(edge) : call_edge_inclusive(&self->graph.graph, edge);
		bool matters = weight * (double) costs[0] > LEAST_SHARE_REPEATED * (double) self->graph.sums[0];

		if (!share->nodes || (matters && (callee == SYMBOL_NONE || may_repeat_beneath(tree, node, callee)))) {
			uint32_t child = paths_child(tree, node, edge->site);

			call_tree_node(tree, child)->scratch = caller->first_edge + i;
			*(double *) allocated(vector_extend(&self->weights, 1)) =
				callee == SYMBOL_NONE ? 0 : weight * part_of_callee(self, edge);
			share->nodes++;
			share->weight += weight;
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
	edge_share *share = &self->shares[node->scratch];
	call_edge *edge =
		call_graph_edge(&self->graph.graph, VECTOR_ITEMS(&self->graph.edge_order, uint32_t)[node->scratch]);
	double from = share->weight > 0 ? share->given_weight / share->weight : 0;

	share->given_weight += VECTOR_ITEMS(&self->weights, double)[node->parent];

	double to = ++share->given_nodes == share->nodes ? 1
		: share->weight > 0                          ? share->given_weight / share->weight
													 : 0;
	node->calls = portion(edge->calls, from, to);
	for (uint32_t i = 0; i < self->target->metric_count; i++) {
		node->costs[i] = (int64_t) portion(call_edge_self(edge)[i], from, to);
	}
}

static void estimate(profile *target)
{
	estimator self = {.target = target, .weights = VECTOR_OF(double)};
	call_tree *tree = &target->tree;

	require_memory(totals_compute(&self.graph, target));
	self.shares = allocated(calloc(self.graph.edge_order.count + 1, sizeof(*self.shares)));
	*(double *) allocated(vector_extend(&self.weights, 1)) = 1;
	for (uint32_t node = 0; node < tree->nodes.count; node++) {
		uint32_t function = call_site_function(call_tree_node(tree, node)->site);

		if (function != SYMBOL_NONE) {
			expand(&self, node, function);
		}
	}
	for (uint32_t node = 1; node < tree->nodes.count; node++) {
		share_out(&self, call_tree_node(tree, node));
	}
	call_tree_node(tree, CALL_TREE_ROOT)->calls =
		totals_function(&self.graph, call_site_function(call_tree_node(tree, CALL_TREE_ROOT)->site))->calls;
	free(self.shares);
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
		profile_note(
			target, NOTE_PATHS, "shortened; inclusive costs leave out what lies beneath {shortened}");
	} else {
		estimate(target);
		profile_note(target, NOTE_PATHS,
			"estimated from the costs per caller and callee; only self costs and calls are exact");
	}
	call_graph_free(&target->pathless);
	loaded->has_paths = true;
	return true;
}
