/* Sorts the nodes that no root leads to. As the cycle collector does, it sets each one's count against the
 * edges that were found: a higher count means a holder that we cannot see, such as the list of autoloaders.
 * What none of those leads to is garbage. */
#pragma once

#include "ext/capture/heap/walk.h"

typedef struct heap_unreached {
	/* The range of nodes. */
	uint32_t first;
	uint32_t end;
	vector states;
	vector pending;
} heap_unreached;

/* Once they have all been expanded. False if the walk has failed. */
bool heap_unreached_open(heap_unreached *self, heap_walk *walk);

/* In this order. Each adds the edges of a group. */
void heap_unreached_link_held(heap_unreached *self, heap_walk *walk);
void heap_unreached_link_garbage(heap_unreached *self, heap_walk *walk);

/* Accepts one that was never opened. */
void heap_unreached_close(heap_unreached *self);
