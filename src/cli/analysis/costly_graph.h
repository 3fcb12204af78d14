/* The part of a call graph that is worth drawing. */
#pragma once

#include "model/totals.h"

typedef struct costly_graph {
	/* Their ids, rising. */
	vector functions;
	/* One edge for all the lines that call one function, with the inclusive cost in `costs[0]`. */
	call_graph arrows;
} costly_graph;

/* Chooses up to `most` of the functions with 1% or more of the total. */
costly_graph costly_graph_of(const totals *all, uint32_t metric_index, uint32_t most);
void costly_graph_free(costly_graph *self);
