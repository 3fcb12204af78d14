/* Keeps blocks of pages (see pages.h) for the process's next recording.
 *
 * A web request's profile takes megabytes and lasts milliseconds, so faulting its pages in costs about as
 * much as filling them. Only memory is kept, never what it held. Nothing here waits: a thread or a signal
 * handler that finds the pool busy goes to the kernel. */
#pragma once

#include <stddef.h>

/* For all threads together. Past it, the blocks that have lain longest go back to the kernel. */
#define PAGE_POOL_MOST_BYTES ((size_t) 16 * 1024 * 1024)

/* A block holds a large page from this size on, however it is aligned. */
#define PAGE_POOL_LARGE_BYTES ((size_t) 4 * 1024 * 1024)

/* The pool starts closed, when it only passes calls on. Closing it frees what it holds. */
void page_pool_open(void);
void page_pool_close(void);

/* These work as those of pages.h do, but the contents of new memory are unspecified. */
void *page_pool_alloc(size_t bytes);
void *page_pool_grow(void *block, size_t old_bytes, size_t new_bytes);
void page_pool_free(void *block, size_t bytes);

/* At least PAGE_POOL_LARGE_BYTES, in large pages if the kernel offers them. Sets `*bytes`. */
void *page_pool_alloc_large(size_t *bytes);
