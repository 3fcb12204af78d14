/* The heap's live blocks, by address, with the node that each is charged to.
 *
 * Most blocks die young. So a new one goes into a small array where it has just one possible place, and moves
 * on to a hash table only if another block wants that place. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct live_block {
	/* 0 for no block. */
	uintptr_t address;
	uint32_t node;
	/* See live_block_of(). */
	uint32_t packed_bytes;
} live_block;

typedef struct block_table {
	live_block *recent;
	/* The last block to leave `recent` waits here while its slot is fetched into the cache. */
	live_block waiting;
	/* The hash table. */
	live_block *slots;
	size_t mask;
	size_t count;
} block_table;

#define BLOCK_IN_PAGES (UINT32_C(1) << 31)
#define BLOCK_IS_PART (UINT32_C(1) << 30)
#define BLOCK_PAGE_SHIFT 12
#define BLOCK_RECENT_COUNT 8192

/* `is_part` says that `bytes` is not all of the block. From 1 GB on, the size is kept in pages. */
static inline live_block live_block_of(const void *address, uint32_t node, uint64_t bytes, bool is_part)
{
	uint32_t size =
		bytes < BLOCK_IS_PART ? (uint32_t) bytes : BLOCK_IN_PAGES | (uint32_t) (bytes >> BLOCK_PAGE_SHIFT);

	return (live_block){(uintptr_t) address, node, is_part ? size | BLOCK_IS_PART : size};
}

static inline int64_t live_block_bytes(live_block block)
{
	int64_t size = block.packed_bytes % BLOCK_IS_PART;

	return block.packed_bytes & BLOCK_IN_PAGES ? size << BLOCK_PAGE_SHIFT : size;
}

static inline bool live_block_is_part(live_block block)
{
	return block.packed_bytes & BLOCK_IS_PART;
}

/* False if memory has run out; the table is zeroed then. */
bool block_table_init(block_table *table);
/* Accepts a zeroed table. */
void block_table_free(block_table *table);

/* Empties a place that block_table_place() gave. If that shows an address to have been added twice, `stale`
 * gets the earlier block, which has left the table; else it is zeroed. False if memory has run out. */
bool block_table_vacate(block_table *table, live_block *place, const void *address, live_block *stale);

/* Returns a block, or one whose address is 0. `address` is not NULL. */
live_block block_table_find(const block_table *table, const void *address);

/* For block_table_take(). */
live_block block_table_take_settled(block_table *table, const void *address);

/* Where to store a new block. If another is there, call block_table_vacate() first. */
static inline live_block *block_table_place(const block_table *table, const void *address)
{
	return &table->recent[((uintptr_t) address >> 4 ^ (uintptr_t) address >> 17) % BLOCK_RECENT_COUNT];
}

/* Removes a block and returns it, or a zeroed one. `address` is not NULL. */
static inline live_block block_table_take(block_table *table, const void *address)
{
	live_block *place = block_table_place(table, address), block = *place;

	if (block.address != (uintptr_t) address) {
		return block_table_take_settled(table, address);
	}
	place->address = 0;
	return block;
}
