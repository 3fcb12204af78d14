#include "base/block_table.h"

#include "no_memory.h"
#include "seeded.h"
#include "unit.h"

#define ADDRESSES (4 * BLOCK_RECENT_COUNT)

static const void *address_of(uint32_t number, uintptr_t stride)
{
	return (const void *) ((number + 1) * stride);
}

/* Returns the earlier block at some address that this has shown to be stale, or a zeroed one. */
static live_block add(block_table *table, const void *address, uint32_t node, uint64_t bytes)
{
	live_block *place = block_table_place(table, address), stale = {0};

	SEEDED_TRUE(!place->address || block_table_vacate(table, place, address, &stale));
	*place = live_block_of(address, node, bytes, false);
	return stale;
}

/* The model holds each block's size, or 0. */
static void take(block_table *table, uint32_t *model, uint32_t number, uintptr_t stride)
{
	live_block block = block_table_take(table, address_of(number, stride));

	SEEDED_EQUAL(block.address, model[number] ? (uintptr_t) address_of(number, stride) : 0);
	SEEDED_EQUAL(block.node, model[number] ? number : 0);
	SEEDED_EQUAL(live_block_bytes(block), model[number]);
	model[number] = 0;
}

static void take_all(block_table *table, uint32_t *model, uintptr_t stride)
{
	for (uint32_t i = 0; i < ADDRESSES; i++) {
		take(table, model, i, stride);
	}
	SEEDED_EQUAL(table->count, 0);
}

static void follows_the_model(void)
{
	uint32_t model[ADDRESSES] = {0}, used = 1 + random_below(ADDRESSES);
	uintptr_t stride = (uintptr_t) 8 * (1 + random_below(40)) << random_below(9);
	block_table table;

	SEEDED_TRUE(block_table_init(&table));
	for (uint32_t step = 1; step <= 3 * ADDRESSES; step++) {
		uint32_t i = random_below(used);

		if (model[i] || !random_below(8)) {
			take(&table, model, i, stride);
		} else {
			model[i] = 1 + random_below(BLOCK_IS_PART - 1);
			SEEDED_EQUAL(add(&table, address_of(i, stride), i, model[i]).address, 0);
		}
	}
	take_all(&table, model, stride);
	block_table_free(&table);
}

static void additions_and_removals_agree_with_an_array(void **state)
{
	for_each_seed(30, follows_the_model);
}

static void huge_sizes_are_kept_to_the_page(void **state)
{
	const uint64_t sizes[] = {
		0, BLOCK_IS_PART - 1, BLOCK_IS_PART, UINT64_C(1) << 31, (UINT64_C(1) << 40) + 4096};

	for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
		live_block block = live_block_of(sizes, 0, sizes[i / 2], i % 2);

		assert_int_equal(live_block_bytes(block), sizes[i / 2]);
		assert_int_equal(live_block_is_part(block), i % 2);
	}
}

static void an_address_that_is_added_twice_gives_up_its_earlier_block(void **state)
{
	const void *address = (const void *) 16, *neighbour = (const void *) 24;
	block_table table;

	assert_true(block_table_init(&table));
	assert_ptr_equal(block_table_place(&table, address), block_table_place(&table, neighbour));
	add(&table, address, 1, 8);
	assert_int_equal(add(&table, address, 2, 8).node, 1);
	assert_int_equal(add(&table, neighbour, 3, 8).address, 0);
	assert_int_equal(add(&table, address, 4, 8).address, 0);
	assert_int_equal(block_table_take(&table, neighbour).node, 3);
	assert_int_equal(add(&table, neighbour, 5, 8).address, 0);
	assert_int_equal(add(&table, address, 6, 8).node, 2);
	assert_int_equal(block_table_take(&table, address).node, 6);
	assert_int_equal(block_table_take(&table, address).node, 4);
	assert_int_equal(block_table_take(&table, address).address, 0);
	block_table_free(&table);
}

static void a_table_that_cannot_grow_keeps_its_blocks(void **state)
{
	uint32_t model[ADDRESSES] = {0}, count = 0;
	block_table table;
	live_block stale;

	assert_true(block_table_init(&table));
	no_memory_begin();
	for (; count < ADDRESSES; count++) {
		const void *address = address_of(count, 8);
		live_block *place = block_table_place(&table, address);

		if (place->address && !block_table_vacate(&table, place, address, &stale)) {
			break;
		}
		model[count] = count + 1;
		*place = live_block_of(address, count, model[count], false);
	}
	no_memory_end();

	assert_in_range(count, 1, ADDRESSES - 1);
	take_all(&table, model, 8);
	block_table_free(&table);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(additions_and_removals_agree_with_an_array),
		cmocka_unit_test(huge_sizes_are_kept_to_the_page),
		cmocka_unit_test(an_address_that_is_added_twice_gives_up_its_earlier_block),
		cmocka_unit_test(a_table_that_cannot_grow_keeps_its_blocks),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
