#include "format/read/pathless_cap.h"

/* `claimed` has a place for each function. */
static void cap_metric(call_graph *graph, uint32_t root_edge, vector *claimed, uint32_t m)
{
	uint32_t root = call_site_function(call_graph_edge(graph, root_edge)->site);
	uint64_t *sums = memset(claimed->items, 0, claimed->count * sizeof(uint64_t)), total = 0;

	for (uint32_t i = 0; i < graph->edges.count; i++) {
		total += call_edge_self(call_graph_edge(graph, i))[m];
	}
	for (uint32_t i = 0; i < graph->edges.count; i++) {
		call_edge *edge = call_graph_edge(graph, i);
		uint32_t callee = call_site_function(edge->site);
		uint64_t *cost = &call_edge_inclusive(graph, edge)[m];

		if (callee == SYMBOL_NONE || callee == root) {
			*cost = i == root_edge ? total : 0;
		} else {
			*cost = *cost < total - sums[callee] ? *cost : total - sums[callee];
			sums[callee] += *cost;
		}
	}
}

bool pathless_cap_at_total(profile *target)
{
	call_graph *graph = &target->pathless;
	vector claimed = VECTOR_OF(uint64_t);

	if (!graph->edges.count) {
		return true;
	}

	uint32_t root_edge = call_graph_add(graph, SYMBOL_NONE, call_site_of(profile_root(target), 0));
	if (root_edge == CALL_GRAPH_NONE || !vector_extend(&claimed, target->symbols->functions.count)) {
		return false;
	}
	for (uint32_t m = 0; m < graph->metric_count; m++) {
		cap_metric(graph, root_edge, &claimed, m);
	}
	vector_free(&claimed);
	return true;
}
