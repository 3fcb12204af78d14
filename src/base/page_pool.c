#include "base/page_pool.h"

#include "base/compiler/atomics.h"
#include "base/pages.h"
#include "base/compiler/poison.h"

#include <string.h>

#define MOST_BLOCKS 128

typedef struct kept_block {
	void *start;
	size_t bytes;
} kept_block;

static struct {
	uint32_t is_open;
	uint32_t lock;
	uint32_t count;
	size_t bytes;
	/* The newest comes last. It is the likeliest to be in a cache. */
	kept_block blocks[MOST_BLOCKS];
} pool;

static bool try_lock(void)
{
	return atomics_acquire(&pool.is_open) && atomics_try_lock(&pool.lock);
}

static void unlock(void)
{
	atomics_publish(&pool.lock, 0);
}

static kept_block remove_at(uint32_t index)
{
	kept_block removed = pool.blocks[index];

	memmove(&pool.blocks[index], &pool.blocks[index + 1], (--pool.count - index) * sizeof(kept_block));
	pool.bytes -= removed.bytes;
	UNPOISON(removed.start, removed.bytes);
	return removed;
}

static void free_oldest(void)
{
	kept_block oldest = remove_at(0);

	pages_free(oldest.start, oldest.bytes);
}

/* Returns whether that has freed anything. */
static bool drain(void)
{
	if (!try_lock()) {
		return false;
	}

	bool had_any = pool.count;
	while (pool.count) {
		free_oldest();
	}
	unlock();
	return had_any;
}

static kept_block take(size_t least_bytes, size_t most_bytes)
{
	kept_block taken = {0};

	if (!try_lock()) {
		return taken;
	}
	for (uint32_t i = pool.count; i > 0 && !taken.start; i--) {
		if (pool.blocks[i - 1].bytes >= least_bytes && pool.blocks[i - 1].bytes <= most_bytes) {
			taken = remove_at(i - 1);
		}
	}
	unlock();
	return taken;
}

void page_pool_open(void)
{
	atomics_publish(&pool.is_open, true);
}

void page_pool_close(void)
{
	drain();
	atomics_publish(&pool.is_open, false);
}

void *page_pool_alloc(size_t bytes)
{
	void *block = take(bytes, bytes).start;

	if (block || (block = pages_alloc(bytes))) {
		return block;
	}
	return drain() ? pages_alloc(bytes) : NULL;
}

void *page_pool_alloc_large(size_t *bytes)
{
	kept_block block = take(PAGE_POOL_LARGE_BYTES, SIZE_MAX);

	if (!block.start && (block.start = pages_alloc(block.bytes = PAGE_POOL_LARGE_BYTES))) {
		pages_prefer_large(block.start, block.bytes);
	}
	*bytes = block.bytes;
	return block.start;
}

void *page_pool_grow(void *block, size_t old_bytes, size_t new_bytes)
{
	/* Growing in place would use up a small block, which the next recording needs again. */
	bool copies = old_bytes < PAGE_POOL_LARGE_BYTES && atomics_acquire(&pool.is_open);
	void *grown = copies ? page_pool_alloc(new_bytes) : NULL;

	if (grown) {
		memcpy(grown, block, old_bytes);
		page_pool_free(block, old_bytes);
		return grown;
	}
	grown = pages_grow(block, old_bytes, new_bytes);
	return !grown && drain() ? pages_grow(block, old_bytes, new_bytes) : grown;
}

void page_pool_free(void *block, size_t bytes)
{
	/* A larger block would push out the many small ones. */
	if (!block || bytes > PAGE_POOL_MOST_BYTES / 2 || !try_lock()) {
		pages_free(block, bytes);
		return;
	}
	while (pool.count == MOST_BLOCKS || pool.bytes + bytes > PAGE_POOL_MOST_BYTES) {
		free_oldest();
	}
	POISON(block, bytes);
	pool.blocks[pool.count++] = (kept_block){block, bytes};
	pool.bytes += bytes;
	unlock();
}
