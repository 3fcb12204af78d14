/* Sums a cachegrind file's records into the edges that reader.h describes. */
#pragma once

#include "format/read/cachegrind/header.h"
#include "format/read/cachegrind/nested_calls.h"

typedef struct cachegrind_graph {
	const cachegrind_header *header;
	/* Until the end, an edge with a callee holds all that the file claims for it as its inclusive costs, and
	 * the part of that which the file marks as nested as its self costs. */
	call_graph edges;
	nested_calls nested;
	/* As in loaded_profile. */
	call_graph reentries;
	/* By function: how many blocks it has had. In Xdebug's files, that is how often it was called. */
	vector block_counts;
	uint64_t totals[PROFILE_MAX_METRICS];
	uint64_t call_count;
} cachegrind_graph;

/* The header must know its metrics. A zeroed graph may be freed too. */
void cachegrind_graph_init(cachegrind_graph *graph, const cachegrind_header *header);
void cachegrind_graph_free(cachegrind_graph *graph);

/* These return NULL, or the cause of a failure. */
const char *cachegrind_graph_add_self(
	cachegrind_graph *graph, uint32_t function, uint32_t line, const uint64_t *costs);
const char *cachegrind_graph_add_call(
	cachegrind_graph *graph, uint32_t caller, call_site site, uint64_t calls, const uint64_t *costs);
/* For a call that has just been added. */
const char *cachegrind_graph_mark_nested(
	cachegrind_graph *graph, uint32_t caller, call_site site, call_nesting nesting, const uint64_t *costs);
const char *cachegrind_graph_end_block(cachegrind_graph *graph, uint32_t function, bool may_be_cut);
