/* A route is a path from a root, with like steps folded: all elements of an array are "[*]", and a step that
 * recurs, as in a list or a tree, leads back to where it first stood. Snapshots that are compared share their
 * routes, so one number means the same in both. */
#pragma once

#include "cli/analysis/heap/keyed_list.h"
#include "format/read/heap/reader.h"

/* Of the root. Those at depth 1 are of the groups. */
#define ROUTE_EMPTY 0
#define ROUTE_DEEPEST 64

typedef struct route {
	uint32_t parent;
	/* Texts: the step as it is written, and the class of the first node that it was taken from. */
	uint32_t step;
	uint32_t owner;
	uint8_t depth;
	bool recurs;
} route;

typedef struct route_table {
	/* Steps, classes, functions and files. */
	string_set texts;
	vector routes;
	/* A route's number, by the route before and the step. */
	keyed_list followers;
} route_table;

/* How each node of one snapshot is reached. */
typedef struct route_map {
	route_table *table;
	const loaded_heap *heap;
	/* The nodes that can be reached, each after the one before it on its path. */
	uint32_t *order;
	uint32_t count;
	/* By node. Both are HEAP_NONE if it cannot be reached. */
	uint32_t *previous;
	uint32_t *routes;
	/* By node: it is the same value as the one before, to the program. */
	bool *is_behind_reference;
	/* Each of the file's strings in each of its spellings, as a text's number and 1. */
	uint32_t *spellings;
} route_map;

void route_table_init(route_table *table);
void route_table_free(route_table *table);

static inline route *route_at(const route_table *table, uint32_t number)
{
	return vector_at(&table->routes, number);
}

static inline bool route_ends_in_element(const route_table *table, uint32_t number)
{
	return slice_is(string_set_at(&table->texts, route_at(table, number)->step), "[*]");
}

/* As in "$logger->handlers[*]->buffer", without the steps of `start` if it begins so. For the caller to free.
 */
char *route_spell(const route_table *table, uint32_t number, uint32_t start);

/* Takes the shortest paths. One from a global or a static comes before any from the stack, which would differ
 * from one snapshot to the next. */
void route_map_init(route_map *map, route_table *table, const loaded_heap *heap);
void route_map_free(route_map *map);

/* The route along an edge of a node that can be reached. */
uint32_t route_map_follow(route_map *map, uint32_t node, heap_edge edge);

/* These give a text's number: for one of the file's strings, and for a node's class. */
uint32_t route_map_text(route_map *map, uint32_t string);
uint32_t route_map_class(route_map *map, uint32_t node);
