/* Reads the extension's heap snapshots, plain or gzipped, in any layout of their JSON. */
#pragma once

#include "format/heap_graph.h"
#include "format/read/reader.h"

/* So that no sum of sizes can overflow. */
#define HEAP_MOST_BYTES (UINT64_C(1) << 52)

/* After success it has a root, and each number in it that stands for a node, a string, a line or a call
 * stands for one that exists. */
typedef struct loaded_heap {
	heap_graph graph;
	vector nodes;
	string_set distinct_strings;
	/* For each of the file's strings, its number in that set. */
	vector strings;
	/* After a failure: the cause, without the file's name. */
	char error[512];
} loaded_heap;

/* Reads `fd` to its end, and leaves it open. `progress` may be NULL. Either way, loaded_heap_free() must
 * follow. */
bool heap_snapshot_read(loaded_heap *loaded, int fd, read_progress progress);
void loaded_heap_free(loaded_heap *loaded);

static inline const heap_node *loaded_heap_node(const loaded_heap *loaded, uint32_t node)
{
	return &VECTOR_ITEMS(&loaded->nodes, heap_node)[node];
}

/* It ends in a NUL. */
static inline slice loaded_heap_string(const loaded_heap *loaded, uint32_t number)
{
	return string_set_at(&loaded->distinct_strings, VECTOR_ITEMS(&loaded->strings, uint32_t)[number]);
}
