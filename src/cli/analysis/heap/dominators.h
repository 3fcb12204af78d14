/* A node's dominator is the nearest one that every path from the root to it goes through: without that, it
 * would be freed. */
#pragma once

#include "format/heap_graph.h"

/* For each node its dominator, for the caller to free. The root, and any node that is out of its reach, has
 * the root. Weak edges do not count. */
uint32_t *dominators_find(const heap_graph *graph);
