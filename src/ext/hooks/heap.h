/* Sits between the engine and its heap, without changing what the heap does.
 *
 * A heap with custom handlers never collects its free pages, so scripts that would fit die at memory_limit.
 * Ours therefore makes the heap plain for the length of each call to it. */
#pragma once

#include "ext/zend/compat.h"

typedef struct heap_hook {
	/* An allocation is reported when it takes this below zero. */
	int64_t bytes_until_report;
	/* A release is reported if this is NULL, or if the block's count in it is not 0. */
	const uint8_t *watched;

	zend_mm_heap *heap;
	/* Whose handlers were there before. */
	heap_handlers previous;
	bool installed;
} heap_hook;

#define HEAP_WATCH_COUNT 16384

extern ZEND_EXT_TLS heap_hook hook;

static zend_always_inline size_t heap_watch_index(const void *block)
{
	return ((uintptr_t) block >> 3 ^ (uintptr_t) block >> 17) % HEAP_WATCH_COUNT;
}

/* After all extensions have started. */
void heap_hook_startup(void);

void heap_hook_install(void);

/* If another extension has hooked the heap since, our handlers stay, and report nothing. */
void heap_hook_remove(void);

/* The reports. They are too hot for a pointer, so the one mode that hooks the heap defines them. `held_bytes`
 * is what the block takes of the heap, and `old_bytes` what it took before it was resized, or 0. */
void heap_report_allocation(const void *block, size_t asked_bytes, size_t held_bytes, size_t old_bytes);
/* Returns the block's bytes as they were recorded, or 0. */
size_t heap_report_release(const void *block);
