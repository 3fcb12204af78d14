#include "base/block_table.h"

#include "no_memory.h"
#include "seeded.h"
#include "unit.h"

#define ADDRESSES 3000

static const void *address_of(uint32_t number, uintptr_t stride)
{
	return (const void *) ((number + 1) * stride);
}

static void add(block_table *table, const void *address, uint32_t node, uint64_t bytes)
{
	SEEDED_TRUE(!block_table_is_full(table) || block_table_grow(table));
	*block_table_slot(table, address) = live_block_of(address, node, bytes);
	table->count++;
}

/* The model holds each block's size, or 0. */
static void compare(const block_table *table, const uint32_t *model, uintptr_t stride)
{
	size_t count = 0;

	for (uint32_t i = 0; i < ADDRESSES; i++) {
		const live_block *slot = block_table_slot(table, address_of(i, stride));

		SEEDED_EQUAL(slot->address != 0, model[i] != 0);
		if (model[i]) {
			SEEDED_EQUAL(slot->node, i);
			SEEDED_EQUAL(live_block_bytes(*slot), model[i]);
			count++;
		}
	}
	SEEDED_EQUAL(table->count, count);
}

static void follows_the_model(void)
{
	uint32_t model[ADDRESSES] = {0}, used = 1 + random_below(ADDRESSES);
	uintptr_t stride = (uintptr_t) 8 * (1 + random_below(40)) << random_below(12);
	block_table table = {0};

	SEEDED_TRUE(block_table_grow(&table));
	for (uint32_t step = 1; step <= 10000; step++) {
		uint32_t i = random_below(used);

		if (model[i]) {
			block_table_remove(&table, block_table_slot(&table, address_of(i, stride)));
			model[i] = 0;
		} else {
			model[i] = 1 + random_below(INT32_MAX);
			add(&table, address_of(i, stride), i, model[i]);
		}
		if (step % 1000 == 0) {
			compare(&table, model, stride);
		}
	}
	block_table_free(&table);
}

static void additions_and_removals_agree_with_an_array(void **state)
{
	for_each_seed(60, follows_the_model);
}

static void huge_sizes_are_kept_to_the_page(void **state)
{
	const uint64_t sizes[] = {0, INT32_MAX, UINT64_C(1) << 31, (UINT64_C(1) << 40) + 4096};

	for (size_t i = 0; i < COUNT_OF(sizes); i++) {
		assert_int_equal(live_block_bytes(live_block_of(sizes, 0, sizes[i])), sizes[i]);
	}
}

static void a_table_that_cannot_grow_keeps_its_blocks(void **state)
{
	uint32_t model[ADDRESSES] = {0};
	block_table table = {0};

	for (uint32_t i = 0; i < ADDRESSES; i++) {
		model[i] = i + 1;
		add(&table, address_of(i, 8), i, model[i]);
	}
	no_memory_begin();
	bool grown = block_table_grow(&table);
	no_memory_end();

	assert_false(grown);
	compare(&table, model, 8);
	block_table_free(&table);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(additions_and_removals_agree_with_an_array),
		cmocka_unit_test(huge_sizes_are_kept_to_the_page),
		cmocka_unit_test(a_table_that_cannot_grow_keeps_its_blocks),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
