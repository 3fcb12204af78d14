/* What a program holds, as V8's .heapsnapshot has it. Its writer and its reader share this.
 *
 * Node 0 is the root. Its edges lead to groups such as "(globals)", whose own edges bear the whole name of a
 * variable. No text here is a value of the program's. */
#pragma once

#include "base/string_set.h"

#define HEAP_SNAPSHOT_ENDING ".heapsnapshot"
#define HEAP_SNAPSHOT_START "{\"snapshot\":"
#define HEAP_ROOT 0

/* The names of nodes that no class can have. */
#define HEAP_ARRAY_NAME "array"
#define HEAP_REFERENCE_NAME "(reference)"
#define HEAP_GLOBALS_NAME "(globals)"
#define HEAP_STATICS_NAME "(statics and constants)"
#define HEAP_GARBAGE_NAME "(garbage)"

#define HEAP_NODE_FIELDS "type", "name", "id", "self_size", "edge_count", "trace_node_id", "detachedness"
#define HEAP_NODE_FIELD_COUNT 7

/* V8's numbers. Its type for arrays is for the engine's own, so PHP's count as objects. */
typedef enum {
	HEAP_NODE_STRING = 2,
	HEAP_NODE_OBJECT = 3,
	HEAP_NODE_CLOSURE = 5,
	HEAP_NODE_NATIVE = 8,
	HEAP_NODE_SYNTHETIC = 9,
} heap_node_type;

/* V8's numbers, and what they mean here. */
typedef enum {
	HEAP_EDGE_VARIABLE, /* of a closure, a generator or a fiber */
	HEAP_EDGE_ELEMENT,  /* known by its position alone, since its key is a value */
	HEAP_EDGE_PROPERTY, /* or a key from the source, or a root */
	HEAP_EDGE_INTERNAL, /* a part that the program has no name for */
	HEAP_EDGE_HIDDEN,   /* from a reference, or an ArrayObject, to its value */
	HEAP_EDGE_SHORTCUT, /* not used */
	HEAP_EDGE_WEAK,     /* from garbage to what is in use */
	HEAP_EDGE_TYPE_COUNT
} heap_edge_type;

#define HEAP_MOST_EDGE_NAME ((UINT32_C(1) << 29) - 1)

typedef struct heap_edge {
	uint32_t to;
	/* A string's number, or a position. */
	uint32_t name : 29;
	uint32_t type : 3;
} heap_edge;

static inline bool heap_edge_is_named(heap_edge edge)
{
	return edge.type != HEAP_EDGE_ELEMENT && edge.type != HEAP_EDGE_HIDDEN;
}

typedef struct heap_node {
	uint64_t bytes;
	uint32_t name : 28;
	uint32_t type : 4;
	/* The call that allocated it, or 0 if that is unknown. */
	uint32_t call;
} heap_node;

/* A line of a function. The first two are strings' numbers. */
typedef struct heap_line {
	uint32_t function;
	uint32_t file;
	uint32_t line;
} heap_line;

/* A step on the way to an allocation. Call 0 is the root and stands for no line; a caller comes before what
 * it calls. */
typedef struct heap_call {
	uint32_t caller;
	uint32_t line;
} heap_call;

/* PHP's heap, and the parts of it that are not in the graph: each one's constant and its key in the file. */
#define HEAP_TOTALS(ROW) \
	ROW(HEAP_USED, "used_bytes") \
	ROW(HEAP_CODE, "code_bytes") \
	ROW(HEAP_ENGINE, "engine_bytes")

#define HEAP_TOTAL_CONSTANT(constant, key) constant,
#define HEAP_TOTAL_KEY(constant, key) key,

enum {
	HEAP_TOTALS(HEAP_TOTAL_CONSTANT) HEAP_TOTAL_COUNT
};

/* All but the nodes themselves, which the extension describes only as it writes them. */
typedef struct heap_graph {
	/* For each node, a uint32_t: where its edges end. */
	vector edge_ends;
	vector edges;
	/* Both are empty unless allocations were recorded. */
	vector lines;
	vector calls;
	uint64_t totals[HEAP_TOTAL_COUNT];
	bool is_at_memory_limit;
} heap_graph;

#define HEAP_GRAPH \
	((heap_graph){.edge_ends = VECTOR_OF(uint32_t), \
		.edges = VECTOR_OF(heap_edge), \
		.lines = VECTOR_OF(heap_line), \
		.calls = VECTOR_OF(heap_call)})

static inline void heap_graph_free(heap_graph *graph)
{
	vector_free(&graph->edge_ends);
	vector_free(&graph->edges);
	vector_free(&graph->lines);
	vector_free(&graph->calls);
}

static inline uint32_t heap_node_count(const heap_graph *graph)
{
	return graph->edge_ends.count;
}

static inline heap_edge *heap_edges_end(const heap_graph *graph, uint32_t node)
{
	return vector_at(&graph->edges, VECTOR_ITEMS(&graph->edge_ends, uint32_t)[node]);
}

static inline heap_edge *heap_edges_start(const heap_graph *graph, uint32_t node)
{
	return node ? heap_edges_end(graph, node - 1) : vector_at(&graph->edges, 0);
}

#define HEAP_EACH_EDGE(graph, node, edge) \
	for (heap_edge * (edge) = heap_edges_start(graph, node), *edges_end = heap_edges_end(graph, node); \
		 (edge) < edges_end; (edge)++)
