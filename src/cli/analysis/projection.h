/* Adds one call tree into another, changing it on the way. Filtering, folding, merging and comparing are all
 * this. */
#pragma once

#include "model/profile.h"

typedef enum {
	/* With all that lies beneath it. */
	NODE_DROPPED,
	/* It only leads to others, and loses its own costs. */
	NODE_PASSED,
	NODE_KEPT
} node_fate;

/* Zeroed, it copies. */
typedef struct projection {
	/* By function: its id in the target. */
	const uint32_t *functions;
	/* By function: whether its lines, and its calls of what has the same id in the target, become one with
	 * it. */
	const bool *is_opaque;
	/* By node. */
	const node_fate *fates;
	/* By node: whether it becomes work on the line that called it. That line then calls its children. It
	 * does not combine with the choices above. */
	const bool *is_hidden;
	/* Gives all the lines on which a function calls another one node. */
	bool drops_lines;
	/* Where in the target's nodes the costs go. */
	uint32_t first_cost;
} projection;

/* The roots become one. Returns the target's node for each of the source's, for the caller to free. */
uint32_t *project(call_tree *target, const profile *source, projection how);

/* Replaces the profile's tree with its projection. */
void project_in_place(profile *target, projection how);

/* The same for costs without paths, and only as to `functions`. The source is then fit only to be freed. */
void project_edges(call_graph *target, call_graph *source, const uint32_t *functions);
void project_edges_in_place(call_graph *graph, const uint32_t *functions);

/* Finds or adds a child, and fails if memory has run out. */
uint32_t project_child(call_tree *tree, uint32_t parent, call_site site);
