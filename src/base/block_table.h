/* The heap's live blocks, by address, with the node that each is charged to. Zeroed, it is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct live_block {
	/* 0 in an empty slot. */
	uintptr_t address;
	uint32_t node;
	/* See live_block_of(). */
	uint32_t packed_bytes;
} live_block;

typedef struct block_table {
	live_block *slots;
	size_t mask;
	size_t count;
} block_table;

#define BLOCK_IN_PAGES (UINT32_C(1) << 31)
#define BLOCK_PAGE_SHIFT 12

/* From 2 GB on, the size is kept in pages. */
static inline live_block live_block_of(const void *address, uint32_t node, uint64_t bytes)
{
	return (live_block){(uintptr_t) address, node,
		bytes < BLOCK_IN_PAGES ? (uint32_t) bytes : BLOCK_IN_PAGES | (uint32_t) (bytes >> BLOCK_PAGE_SHIFT)};
}

static inline int64_t live_block_bytes(live_block block)
{
	return block.packed_bytes & BLOCK_IN_PAGES
		? (int64_t) (block.packed_bytes & ~BLOCK_IN_PAGES) << BLOCK_PAGE_SHIFT
		: block.packed_bytes;
}

/* Makes room for one more. False if memory has run out. */
bool block_table_grow(block_table *table);
void block_table_remove(block_table *table, live_block *slot);
void block_table_free(block_table *table);

static inline bool block_table_is_full(const block_table *table)
{
	return table->count >= table->mask / 2;
}

#define BLOCK_GROUP_BYTES 256
#define BLOCK_STEP_BYTES 32

/* Blocks that lie together are mostly made and freed together, so they get slots that share a cache line. */
static inline size_t block_table_home(const block_table *table, uintptr_t address)
{
	size_t start = (size_t) ((uint64_t) (address / BLOCK_GROUP_BYTES) * UINT64_C(0x9e3779b97f4a7c15) >> 32);

	return (start + address % BLOCK_GROUP_BYTES / BLOCK_STEP_BYTES) & table->mask;
}

/* The block's slot, or the empty one where it belongs; whoever fills that raises `count`. The table must have
 * grown at least once. */
static inline live_block *block_table_slot(const block_table *table, const void *address)
{
	size_t place = block_table_home(table, (uintptr_t) address);

	while (table->slots[place].address && table->slots[place].address != (uintptr_t) address) {
		place = (place + 1) & table->mask;
	}
	return &table->slots[place];
}
