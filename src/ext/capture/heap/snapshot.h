/* A heap snapshot, from the walk until it has been written. No PHP code may run in between. */
#pragma once

#include "ext/capture/heap/walk.h"
#include "format/write/heap_snapshot.h"

/* It must not be moved. */
typedef struct heap_snapshot {
	heap_source source;
	heap_walk walk;
	/* For each node the call that allocated it, or empty. */
	vector calls;
} heap_snapshot;

/* False if memory has run out. Either way, heap_snapshot_free() must follow. */
bool heap_snapshot_take(heap_snapshot *self, bool is_at_memory_limit);
void heap_snapshot_free(heap_snapshot *self);
