#include "model/totals.h"

#include "model/tree_walk.h"

/* A framework's page has about this many. */
#define LIKELY_EDGES 16384

/* A function's state during the walk. */
typedef struct activation {
	uint32_t depth;
	uint32_t outermost_edge;
} activation;

typedef struct tree_summer {
	call_graph *graph;
	activation *activations;
	/* By edge, the one that the walk came to next the last time. A function mostly makes the same calls on
	 * each path. */
	uint32_t *successors;
	uint32_t last_edge;
	/* A call's inclusive cost is how much this grows between entering and leaving it. */
	uint64_t sums[PROFILE_MAX_METRICS];
} tree_summer;

static ALWAYS_INLINE uint32_t find_edge(tree_summer *summer, uint32_t caller, call_site site)
{
	uint32_t *guess = &summer->successors[summer->last_edge % LIKELY_EDGES];
	const call_edge *edge =
		*guess < summer->graph->edges.count ? call_graph_edge(summer->graph, *guess) : NULL;

	if (!edge || edge->site != site || edge->caller != caller) {
		*guess = call_graph_add(summer->graph, caller, site);
	}
	return summer->last_edge = *guess;
}

static ALWAYS_INLINE bool enter_node(
	tree_summer *summer, const tree_walk *walk, bool counted, uint32_t metric_count)
{
	call_graph *graph = summer->graph;
	uint32_t function = call_site_function(walk->node->site);
	uint32_t caller = walk->number == CALL_TREE_ROOT
		? SYMBOL_NONE
		: call_tree_function(&walk->source->tree, walk->node->parent);
	uint32_t number = find_edge(summer, caller, walk->node->site);

	if (number == CALL_GRAPH_NONE) {
		return false;
	}

	call_edge *edge = call_graph_edge(graph, number);
	if (function != SYMBOL_NONE && summer->activations[function].depth++ == 0) {
		summer->activations[function].outermost_edge = number;
		for (uint32_t i = 0; i < metric_count; i++) {
			edge->costs[metric_count + i] -= summer->sums[i];
		}
	}
	if (counted) {
		edge->calls += walk->node->calls;
		for (uint32_t i = 0; i < metric_count; i++) {
			edge->costs[i] += walk->self[i];
			summer->sums[i] += walk->self[i];
		}
	}
	return true;
}

static ALWAYS_INLINE void leave_node(tree_summer *summer, const tree_walk *walk, uint32_t metric_count)
{
	uint32_t function = call_site_function(walk->node->site);

	if (function != SYMBOL_NONE && --summer->activations[function].depth == 0) {
		call_edge *edge = call_graph_edge(summer->graph, summer->activations[function].outermost_edge);

		for (uint32_t i = 0; i < metric_count; i++) {
			edge->costs[metric_count + i] += summer->sums[i];
		}
	}
}

static ALWAYS_INLINE bool sum_tree(
	tree_summer summer, const profile *source, bool unmarked_only, uint32_t metric_count)
{
	for (tree_walk walk = tree_walk_start(source); tree_walk_next_of(&walk, metric_count);) {
		if (walk.leaving) {
			leave_node(&summer, &walk, metric_count);
		} else if (!enter_node(&summer, &walk, !unmarked_only || !walk.node->scratch, metric_count)) {
			return false;
		}
	}
	return true;
}

bool totals_add_tree(call_graph *graph, const profile *source, bool unmarked_only)
{
	vector activations = VECTOR_OF(activation), successors = VECTOR_OF(uint32_t);
	uint32_t likely_edges = source->tree.nodes.count < LIKELY_EDGES ? source->tree.nodes.count : LIKELY_EDGES;
	tree_summer summer = {
		.graph = graph,
		.activations = vector_extend_zeroed(&activations, source->symbols->functions.count),
		.successors = vector_extend_zeroed(&successors, likely_edges + 1),
	};

	vector_reserve(&graph->edges, likely_edges);
	hash_index_reserve(&graph->index, likely_edges);

	/* A traced request waits for this, so its two metrics get a copy of the loop. */
	bool complete = summer.activations && summer.successors &&
		(graph->metric_count == 2 && !unmarked_only
				? sum_tree(summer, source, false, 2)
				: sum_tree(summer, source, unmarked_only, graph->metric_count));
	vector_free(&activations);
	vector_free(&successors);
	return complete;
}

static void add_edge_to_functions(totals *result, call_edge *edge)
{
	uint32_t metric_count = result->graph.metric_count, callee = call_site_function(edge->site);
	/* An edge without a callee holds the caller's own work on one line. */
	function_totals *owner = totals_function(result, callee == SYMBOL_NONE ? edge->caller : callee);

	if (edge->caller != SYMBOL_NONE) {
		totals_function(result, edge->caller)->edge_count++;
		totals_function(result, edge->caller)->present = true;
	}
	owner->present = true;
	owner->calls += callee == SYMBOL_NONE ? 0 : edge->calls;
	for (uint32_t i = 0; i < 2 * metric_count; i++) {
		owner->costs[i] += edge->costs[i];
	}
	for (uint32_t i = 0; i < metric_count; i++) {
		result->sums[i] += call_edge_self(edge)[i];
	}
}

static void group_edges_by_caller(totals *result)
{
	uint32_t *order = VECTOR_ITEMS(&result->edge_order, uint32_t), end = 0;

	for (uint32_t i = 0; i < result->functions.count; i++) {
		end += totals_function(result, i)->edge_count;
		totals_function(result, i)->first_edge = end;
	}
	/* The walk meets the newest child first, so filling each range from its end gives the order of the calls.
	 */
	for (uint32_t i = 0; i < result->graph.edges.count; i++) {
		uint32_t caller = call_graph_edge(&result->graph, i)->caller;

		if (caller != SYMBOL_NONE) {
			order[--totals_function(result, caller)->first_edge] = i;
		}
	}
}

void totals_init(totals *result, uint32_t metric_count)
{
	size_t function_bytes = sizeof(function_totals) + 2 * sizeof(uint64_t) * metric_count;

	*result =
		(totals){.functions = {.item_bytes = (uint32_t) function_bytes}, .edge_order = VECTOR_OF(uint32_t)};
	call_graph_init(&result->graph, metric_count);
}

bool totals_sum_graph(totals *result, uint32_t function_count)
{
	if (!vector_extend_zeroed(&result->functions, function_count) ||
		!vector_extend(&result->edge_order, result->graph.edges.count)) {
		return false;
	}
	for (uint32_t i = 0; i < result->graph.edges.count; i++) {
		add_edge_to_functions(result, call_graph_edge(&result->graph, i));
	}
	group_edges_by_caller(result);
	return true;
}

bool totals_compute(totals *result, const profile *source)
{
	totals_init(result, source->metric_count);
	return totals_add_tree(&result->graph, source, false) &&
		call_graph_merge(&result->graph, &source->pathless) &&
		totals_sum_graph(result, source->symbols->functions.count);
}

void totals_free(totals *result)
{
	call_graph_free(&result->graph);
	vector_free(&result->functions);
	vector_free(&result->edge_order);
}
