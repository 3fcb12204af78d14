#include "base/block_table.h"

#include "base/pages.h"

#define FIRST_SLOTS 1024
#define GROUP_BYTES 256
#define STEP_BYTES 32

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define PREFETCH(address) ((void) (address))
#endif

/* Blocks that lie together are mostly made and freed together, so they get slots that share a cache line. */
static size_t home_of(const block_table *table, uintptr_t address)
{
	size_t start = (size_t) ((uint64_t) (address / GROUP_BYTES) * UINT64_C(0x9e3779b97f4a7c15) >> 32);

	return (start + address % GROUP_BYTES / STEP_BYTES) & table->mask;
}

/* The block's slot, or the empty one where it belongs. */
static inline live_block *slot_of(const block_table *table, uintptr_t address)
{
	size_t index = home_of(table, address);

	while (table->slots[index].address && table->slots[index].address != address) {
		index = (index + 1) & table->mask;
	}
	return &table->slots[index];
}

static bool grow(block_table *table)
{
	block_table old = *table;
	size_t old_count = old.slots ? old.mask + 1 : 0, new_count = old_count ? 2 * old_count : FIRST_SLOTS;
	live_block *slots = pages_alloc(new_count * sizeof(live_block));

	if (!slots) {
		return false;
	}
	pages_prefer_large(slots, new_count * sizeof(live_block));
	table->slots = slots;
	table->mask = new_count - 1;
	for (size_t i = 0; i < old_count; i++) {
		if (old.slots[i].address) {
			*slot_of(table, old.slots[i].address) = old.slots[i];
		}
	}
	pages_free(old.slots, old_count * sizeof(live_block));
	return true;
}

bool block_table_init(block_table *table)
{
	*table = (block_table){.recent = pages_alloc(BLOCK_RECENT_COUNT * sizeof(live_block))};
	if (!table->recent || !grow(table)) {
		block_table_free(table);
		return false;
	}
	return true;
}

void block_table_free(block_table *table)
{
	pages_free(table->recent, BLOCK_RECENT_COUNT * sizeof(live_block));
	pages_free(table->slots, (table->mask + 1) * sizeof(live_block));
	*table = (block_table){0};
}

static bool settle(block_table *table, live_block block, live_block *stale)
{
	if (table->count >= table->mask / 2 && !grow(table)) {
		return false;
	}

	live_block *slot = slot_of(table, block.address);
	if (slot->address) {
		*stale = *slot;
	} else {
		table->count++;
	}
	*slot = block;
	return true;
}

bool block_table_vacate(block_table *table, live_block *place, const void *address, live_block *stale)
{
	*stale = (live_block){0};
	if (place->address == (uintptr_t) address) {
		*stale = *place;
	} else if (!table->waiting.address || settle(table, table->waiting, stale)) {
		table->waiting = *place;
		PREFETCH(&table->slots[home_of(table, place->address)]);
	} else {
		return false;
	}
	place->address = 0;
	return true;
}

live_block block_table_find(const block_table *table, const void *address)
{
	live_block recent = *block_table_place(table, address);

	if (recent.address == (uintptr_t) address) {
		return recent;
	}
	return table->waiting.address == (uintptr_t) address ? table->waiting
														 : *slot_of(table, (uintptr_t) address);
}

/* Moves up the blocks that had to pass this slot, so that removals leave no marks to slow later searches. */
static void close_gap(block_table *table, size_t gap)
{
	live_block *slots = table->slots;
	size_t mask = table->mask;

	for (size_t next = (gap + 1) & mask; slots[next].address; next = (next + 1) & mask) {
		if (((next - home_of(table, slots[next].address)) & mask) >= ((next - gap) & mask)) {
			slots[gap] = slots[next];
			gap = next;
		}
	}
	slots[gap].address = 0;
}

live_block block_table_take_settled(block_table *table, const void *address)
{
	live_block block = table->waiting;

	if (block.address == (uintptr_t) address) {
		table->waiting.address = 0;
		return block;
	}

	live_block *slot = slot_of(table, (uintptr_t) address);
	block = *slot;
	if (!block.address) {
		return (live_block){0};
	}
	close_gap(table, (size_t) (slot - table->slots));
	table->count--;
	return block;
}
