/* Costs per caller, callee and line: what is left of a call tree without its paths. */
#pragma once

#include "model/call_tree.h"

typedef struct call_edge {
	/* SYMBOL_NONE for the edge into the root. */
	uint32_t caller;
	call_site site;
	uint64_t calls;
	/* The callee's self costs in these calls, one per metric, then its inclusive costs. Those count only the
	 * calls made while the callee was not on the stack already, so the edges into a function add up to its
	 * true inclusive cost however it recurses. */
	uint64_t costs[];
} call_edge;

typedef struct call_graph {
	vector edges;
	hash_index index;
	uint32_t metric_count;
} call_graph;

#define CALL_GRAPH_NONE UINT32_MAX

void call_graph_init(call_graph *graph, uint32_t metric_count);
void call_graph_free(call_graph *graph);

/* CALL_GRAPH_NONE if there is none. */
uint32_t call_graph_find(const call_graph *graph, uint32_t caller, call_site site);

/* Finds or adds an edge. Edges may move. CALL_GRAPH_NONE if memory has run out. */
uint32_t call_graph_add(call_graph *graph, uint32_t caller, call_site site);

/* Adds the counts and costs of `other`. False if memory has run out; none has been added then. */
bool call_graph_merge(call_graph *graph, const call_graph *other);

static inline call_edge *call_graph_edge(const call_graph *graph, uint32_t edge)
{
	return vector_at(&graph->edges, edge);
}

/* As opposed to a line's own work, and to the edge into the root. */
static inline bool call_edge_is_call(const call_edge *edge)
{
	return edge->caller != SYMBOL_NONE && call_site_function(edge->site) != SYMBOL_NONE;
}

/* Shortening leaves an empty edge for each call that kept its path. */
static inline bool call_edge_is_empty(const call_graph *graph, const call_edge *edge)
{
	uint64_t any = edge->calls;

	for (uint32_t i = 0; i < 2 * graph->metric_count; i++) {
		any |= edge->costs[i];
	}
	return !any;
}

static inline uint64_t *call_edge_self(call_edge *edge)
{
	return edge->costs;
}

static inline uint64_t *call_edge_inclusive(const call_graph *graph, call_edge *edge)
{
	return edge->costs + graph->metric_count;
}
