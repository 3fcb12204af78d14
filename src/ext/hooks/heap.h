/* Sits between the engine and its heap, without changing what the heap does.
 *
 * A heap with custom handlers never collects its free pages, so scripts that would fit die at memory_limit.
 * Ours therefore makes the heap plain for the length of each call to it. */
#pragma once

#include "ext/zend/compat.h"

typedef struct heap_hook {
	/* An allocation is reported when it takes this below zero. */
	int64_t bytes_until_report;
	/* A release is reported if the block's count here is not 0. See heap_hook_install(). */
	const uint8_t *watched;
	size_t watch_mask;

	zend_mm_heap *heap;
	/* The engine's own. A call by name would go through the PLT, which is one more indirect jump. */
	void *(ZEND_FASTCALL *engine_allocate)(
		zend_mm_heap *heap, size_t bytes ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC);
	void(ZEND_FASTCALL *engine_release)(
		zend_mm_heap *heap, void *block ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC);
	void *(ZEND_FASTCALL *engine_resize)(
		zend_mm_heap *heap, void *block, size_t bytes ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC);
	/* Whose handlers were there before. */
	heap_handlers previous;
	bool installed;
} heap_hook;

#define HEAP_WATCH_COUNT 16384

extern ZEND_EXT_TLS heap_hook hook;

/* By page, so that the counts for the busy part of the heap share a few cache lines. */
static zend_always_inline size_t heap_watch_index(const void *block)
{
	return (uintptr_t) block / ZEND_MM_PAGE_SIZE & hook.watch_mask;
}

/* After all extensions have started. */
void heap_hook_startup(void);

/* `watched` has HEAP_WATCH_COUNT counts, by heap_watch_index(). With NULL, every release is reported. */
void heap_hook_install(const uint8_t *watched);

/* If another extension has hooked the heap since, our handlers stay, and report nothing. */
void heap_hook_remove(void);

/* What a live block takes of the heap. Only for one that a report calls intact. */
size_t heap_bytes_held(const void *block);

/* The same for any block from emalloc(), hooked or not. Under another allocator, it goes by `asked_bytes`. */
size_t heap_block_bytes(const void *block, size_t asked_bytes);

/* The reports. They are too hot for a pointer, so the one mode that hooks the heap defines them. No block is
 * NULL. `held_bytes` is what the block takes of the heap. */
void heap_report_allocation(const void *block, size_t asked_bytes, size_t held_bytes);
/* An intact block lies in PHP's own heap, and can still be read. */
void heap_report_release(const void *block, bool is_intact);
/* Comes if the release of `old` or the allocation of `block` is to be reported. `old_bytes` is 0 if unknown.
 */
void heap_report_resize(
	const void *old, size_t old_bytes, const void *block, size_t asked_bytes, size_t held_bytes);
