#include "base/block_table.h"

#include "base/pages.h"

#define FIRST_SLOTS 1024

bool block_table_grow(block_table *table)
{
	size_t old_count = table->slots ? table->mask + 1 : 0,
		   new_count = old_count ? 2 * old_count : FIRST_SLOTS;
	block_table grown = {
		.slots = pages_alloc(new_count * sizeof(live_block)), .mask = new_count - 1, .count = table->count};

	if (!grown.slots) {
		return false;
	}
	pages_prefer_large(grown.slots, new_count * sizeof(live_block));
	for (size_t i = 0; i < old_count; i++) {
		if (table->slots[i].address) {
			*block_table_slot(&grown, (const void *) table->slots[i].address) = table->slots[i];
		}
	}
	block_table_free(table);
	*table = grown;
	return true;
}

/* Moves up the blocks that had to pass this slot, so that removals leave no marks to slow later searches. */
void block_table_remove(block_table *table, live_block *slot)
{
	size_t gap = (size_t) (slot - table->slots);

	for (size_t next = (gap + 1) & table->mask; table->slots[next].address; next = (next + 1) & table->mask) {
		if (((next - block_table_home(table, table->slots[next].address)) & table->mask) >=
			((next - gap) & table->mask)) {
			table->slots[gap] = table->slots[next];
			gap = next;
		}
	}
	table->slots[gap].address = 0;
	table->count--;
}

void block_table_free(block_table *table)
{
	pages_free(table->slots, (table->mask + 1) * sizeof(live_block));
	*table = (block_table){0};
}
