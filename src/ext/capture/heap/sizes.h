/* What things take of PHP's heap, as memory_get_usage() counts it. */
#pragma once

#include "ext/capture/heap/walk.h"

/* A node's own blocks, without what its edges lead to. */
uint64_t heap_size_of_node(const heap_walk *walk, uint32_t node);

/* The block that says most about where a value came from: for an array, the one that last grew. */
const void *heap_main_block(const heap_walk *walk, const zend_refcounted *value);
