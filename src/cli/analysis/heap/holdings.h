/* The tree of dominators, with like siblings folded. A holding is all the nodes that have one route and whose
 * dominators lie in one holding. Its bytes, with those of the holdings below it, are what those nodes retain.
 *
 * Once an earlier snapshot has been subtracted, bytes and counts are growth. */
#pragma once

#include "cli/analysis/heap/routes.h"

#define HOLDING_ROOT 0

/* Where a node was allocated, and the innermost line on the way there that is not a library's. Functions and
 * files are texts. A line of 0 is unknown. */
typedef struct heap_place {
	heap_line inner;
	heap_line own;
} heap_place;

#define PLACE_UNKNOWN 0

/* The nodes of one class and place within a holding. */
typedef struct holding_part {
	uint32_t holding;
	uint32_t class_name;
	uint32_t place;
	/* In the same holding, or HEAP_NONE. */
	uint32_t next;
	int64_t count;
	int64_t bytes;
} holding_part;

typedef struct holding {
	/* A parent comes before its children. HEAP_NONE ends each list. */
	uint32_t parent;
	uint32_t first_child;
	uint32_t next_sibling;
	uint32_t first_part;
	uint32_t route;
	/* Another way to its nodes, if they are shared and one was found; or HEAP_NONE. */
	uint32_t other_route;
	uint8_t depth;
	/* Its nodes have several holders, none of which would free them alone. */
	bool is_shared;
	/* Some of its nodes retain others of it. */
	bool recurs;
	int64_t count;
	int64_t own_bytes;
	int64_t retained_bytes;
	/* These two are never growth: what all its nodes retain, and the most that one does. */
	uint64_t whole_bytes;
	uint64_t largest_bytes;
} holding;

typedef struct heap_summary {
	int64_t totals[HEAP_TOTAL_COUNT];
	/* Together, the graph. */
	int64_t held_bytes;
	int64_t garbage_bytes;
	bool is_at_memory_limit;
	bool has_places;
} heap_summary;

typedef struct heap_holdings {
	route_table routes;
	keyed_list places;
	vector holdings;
	keyed_list parts;
	heap_summary summary;
	bool compares;
	heap_summary before;
} heap_holdings;

/* Neither keeps anything of the snapshot. */
void holdings_init(heap_holdings *self, const loaded_heap *heap);
void holdings_subtract(heap_holdings *self, const loaded_heap *earlier);
void holdings_free(heap_holdings *self);

static inline holding *holding_at(const heap_holdings *self, uint32_t number)
{
	return vector_at(&self->holdings, number);
}

static inline slice holdings_text(const heap_holdings *self, uint32_t number)
{
	return string_set_at(&self->routes.texts, number);
}

/* Whether it is the group of all garbage. */
bool holding_is_garbage(const heap_holdings *self, uint32_t number);

#define HOLDING_EACH_CHILD(self, parent, child) \
	for (uint32_t child = holding_at(self, parent)->first_child; (child) != HEAP_NONE; \
		 (child) = holding_at(self, child)->next_sibling)
