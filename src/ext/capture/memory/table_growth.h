/* Recognises the growth of a hash table, which the engine does not do by resizing its block: it allocates one
 * for twice the buckets, copies them, and frees the old one. */
#pragma once

#include "ext/zend/compat.h"

/* Whether `grown`, the newest block, has just been filled from `old`. Both must be intact: see heap.h. */
bool table_has_grown(const void *old, const void *grown, size_t grown_asked_bytes);
