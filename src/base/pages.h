/* Memory straight from the kernel.
 *
 * Profiles live here and not in malloc()'s heap, so that one can be written from a signal handler that has
 * interrupted malloc(). No function here takes a lock in the process. */
#pragma once

#include <stddef.h>

/* Returns zeroed memory, or NULL. A page costs nothing until it is touched. Under AddressSanitizer the rest
 * of the last page is poisoned, and so is one more. */
void *pages_alloc(size_t bytes);

/* May move the block. On failure returns NULL and leaves the block as it was. */
void *pages_grow(void *block, size_t old_bytes, size_t new_bytes);

/* Accepts NULL. */
void pages_free(void *block, size_t bytes);

/* Asks for large pages, where the kernel offers them. Touching one costs a tenth of touching its small ones.
 */
void pages_prefer_large(void *block, size_t bytes);

/* Makes the block read as zeros in the child of any kind of fork, where the kernel offers that. */
void pages_wipe_on_fork(void *block, size_t bytes);
