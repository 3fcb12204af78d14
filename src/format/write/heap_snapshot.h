/* Writes V8's .heapsnapshot, which Chrome's DevTools opens. */
#pragma once

#include "base/sink.h"
#include "format/heap_graph.h"

typedef struct heap_source {
	const heap_graph *graph;
	/* describe() may add to them. */
	const string_set *strings;
	/* Also sets an id, by which viewers match the nodes of two snapshots. False if memory has run out. */
	bool (*describe)(void *context, uint32_t number, heap_node *node, uint64_t *id);
	void *context;
} heap_source;

/* `source` is a heap_source. Errors are left in `out`. */
void heap_snapshot_write(sink *out, const void *source);
