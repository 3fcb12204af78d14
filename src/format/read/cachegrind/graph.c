#include "format/read/cachegrind/graph.h"

#include "format/read/saturating.h"

void cachegrind_graph_init(cachegrind_graph *graph, const cachegrind_header *header)
{
	*graph = (cachegrind_graph){.header = header, .block_counts = VECTOR_OF(uint64_t)};
	call_graph_init(&graph->edges, header->metric_count);
	call_graph_init(&graph->reentries, header->metric_count);
	nested_calls_init(&graph->nested, &graph->edges);
}

void cachegrind_graph_free(cachegrind_graph *graph)
{
	call_graph_free(&graph->edges);
	call_graph_free(&graph->reentries);
	nested_calls_free(&graph->nested);
	vector_free(&graph->block_counts);
}

static const char *why_no_edge(uint32_t edge)
{
	return edge == CALL_GRAPH_NONE ? "out of memory"
								   : "the file has more edges and lines than the limit allows";
}

const char *cachegrind_graph_add_self(
	cachegrind_graph *graph, uint32_t function, uint32_t line, const uint64_t *costs)
{
	uint32_t metric_count = graph->edges.metric_count;
	uint64_t any_cost = 0;

	for (uint32_t i = 0; i < metric_count; i++) {
		if (costs[i] > READ_MAX_COST - graph->totals[i]) {
			return "the costs add up to more than the limit of 2^63 - 1";
		}
		any_cost |= costs[i];
	}
	if (!any_cost) {
		return NULL;
	}

	uint32_t edge = call_graph_add(&graph->edges, function, call_site_of(SYMBOL_NONE, line));
	if (edge >= READ_MAX_NODES) {
		return why_no_edge(edge);
	}

	uint64_t *self = call_edge_self(call_graph_edge(&graph->edges, edge));
	for (uint32_t i = 0; i < metric_count; i++) {
		self[i] += costs[i];
		graph->totals[i] += costs[i];
	}
	return NULL;
}

const char *cachegrind_graph_add_call(
	cachegrind_graph *graph, uint32_t caller, call_site site, uint64_t calls, const uint64_t *costs)
{
	uint32_t number = call_graph_add(&graph->edges, caller, site);

	if (number >= READ_MAX_NODES) {
		return why_no_edge(number);
	}
	if (calls > READ_MAX_COST - graph->call_count) {
		return "the calls add up to more than the limit of 2^63 - 1";
	}

	call_edge *edge = call_graph_edge(&graph->edges, number);
	graph->call_count += calls;
	edge->calls += calls;
	saturating_add_each(call_edge_inclusive(&graph->edges, edge), costs, graph->edges.metric_count);
	if (graph->header->dialect == DIALECT_XDEBUG &&
		!nested_calls_add_record(&graph->nested, number, calls, costs)) {
		return "out of memory";
	}
	return NULL;
}

const char *cachegrind_graph_mark_nested(
	cachegrind_graph *graph, uint32_t caller, call_site site, call_nesting nesting, const uint64_t *costs)
{
	call_graph *edges = &graph->edges, *reentries = &graph->reentries;

	saturating_add_each(call_edge_self(call_graph_edge(edges, call_graph_find(edges, caller, site))), costs,
		edges->metric_count);
	if (nesting != CALL_REENTERS || call_site_function(site) == caller) {
		return NULL;
	}

	uint32_t number = call_graph_add(reentries, caller, site);
	if (number == CALL_GRAPH_NONE) {
		return "out of memory";
	}
	saturating_add_each(
		call_edge_inclusive(reentries, call_graph_edge(reentries, number)), costs, edges->metric_count);
	return NULL;
}

const char *cachegrind_graph_end_block(cachegrind_graph *graph, uint32_t function, bool may_be_cut)
{
	vector *counts = &graph->block_counts;

	if (graph->header->dialect != DIALECT_XDEBUG) {
		return NULL;
	}
	if ((function >= counts->count && !vector_extend_zeroed(counts, function + 1 - counts->count)) ||
		!nested_calls_end_block(&graph->nested, function, may_be_cut)) {
		return "out of memory";
	}
	VECTOR_ITEMS(counts, uint64_t)[function]++;
	return NULL;
}
