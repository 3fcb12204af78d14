#include "model/call_graph.h"

void call_graph_init(call_graph *graph, uint32_t metric_count)
{
	*graph = (call_graph){
		.edges = {.item_bytes = (uint32_t) (sizeof(call_edge) + 2 * sizeof(uint64_t) * metric_count)},
		.metric_count = metric_count,
	};
}

void call_graph_free(call_graph *graph)
{
	vector_free(&graph->edges);
	hash_index_free(&graph->index);
}

static inline uint32_t find(const call_graph *graph, hash_probe *probe, uint32_t caller, call_site site)
{
	uint32_t number;

	for (*probe = hash_index_probe(&graph->index, hash_pair(site, caller));
		 hash_probe_next(probe, &number);) {
		const call_edge *edge = call_graph_edge(graph, number);

		if (edge->site == site && edge->caller == caller) {
			return number;
		}
	}
	return CALL_GRAPH_NONE;
}

uint32_t call_graph_find(const call_graph *graph, uint32_t caller, call_site site)
{
	hash_probe probe;

	return find(graph, &probe, caller, site);
}

uint32_t call_graph_add(call_graph *graph, uint32_t caller, call_site site)
{
	hash_probe probe;
	uint32_t number = find(graph, &probe, caller, site);

	if (number != CALL_GRAPH_NONE) {
		return number;
	}
	number = graph->edges.count;

	call_edge *edge = vector_extend_zeroed(&graph->edges, 1);
	if (!edge || !hash_probe_add(&graph->index, &probe, number)) {
		vector_truncate(&graph->edges, number);
		return CALL_GRAPH_NONE;
	}
	edge->caller = caller;
	edge->site = site;
	return number;
}

bool call_graph_merge(call_graph *graph, const call_graph *other)
{
	for (uint32_t i = 0; i < other->edges.count; i++) {
		const call_edge *from = call_graph_edge(other, i);

		if (call_graph_add(graph, from->caller, from->site) == CALL_GRAPH_NONE) {
			return false;
		}
	}
	for (uint32_t i = 0; i < other->edges.count; i++) {
		const call_edge *from = call_graph_edge(other, i);
		call_edge *to = call_graph_edge(graph, call_graph_add(graph, from->caller, from->site));

		to->calls += from->calls;
		for (uint32_t cost = 0; cost < 2 * graph->metric_count; cost++) {
			to->costs[cost] += from->costs[cost];
		}
	}
	return true;
}
