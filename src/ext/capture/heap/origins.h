/* Takes from memory mode the calls that allocated a snapshot's nodes. */
#pragma once

#include "ext/capture/heap/walk.h"

/* Adds the graph's lines and calls, and to `calls` a uint32_t for each node. It does nothing unless memory
 * mode is recording. False if memory has run out. */
bool heap_find_origins(heap_walk *walk, vector *calls);
