#include "base/hash_index.h"

#include "no_memory.h"
#include "unit.h"

static uint32_t times_found(const hash_index *index, uint32_t hash, uint32_t wanted)
{
	uint32_t item, count = 0;

	for (hash_probe probe = hash_index_probe(index, hash); hash_probe_next(&probe, &item);) {
		count += item == wanted;
	}
	return count;
}

/* Seven hashes for all items, at the end of the table, so that probes wrap round. */
static uint32_t crowded_hash(uint32_t item)
{
	return UINT32_MAX - item % 7;
}

static void items_that_share_a_hash_are_each_found_once(void **state)
{
	hash_index index = {0};

	assert_int_equal(times_found(&index, 0, 0), 0);
	for (uint32_t item = 0; item < 2000; item++) {
		assert_true(hash_index_add(&index, crowded_hash(item), item));
	}
	for (uint32_t item = 0; item < 2000; item++) {
		assert_int_equal(times_found(&index, crowded_hash(item), item), 1);
		assert_int_equal(times_found(&index, crowded_hash(item + 1), item), 0);
	}
	hash_index_free(&index);
}

static void a_cleared_index_refills_without_memory(void **state)
{
	hash_index index = {0};
	uint32_t refilled = 0;

	for (uint32_t item = 0; item < 50000; item++) {
		assert_true(hash_index_add(&index, hash_pair(item, 0), item));
	}
	hash_index_clear(&index);
	assert_int_equal(times_found(&index, hash_pair(5, 0), 5), 0);
	no_memory_begin();
	while (hash_index_add(&index, hash_pair(refilled, 1), refilled)) {
		refilled++;
	}
	no_memory_end();
	assert_true(refilled >= 50000);
	for (uint32_t item = 0; item <= refilled; item++) {
		assert_int_equal(times_found(&index, hash_pair(item, 1), item), item < refilled);
	}
	hash_index_free(&index);
}

static void reserved_room_takes_what_a_failed_probe_adds(void **state)
{
	hash_index index = {0};
	uint32_t added = 0, found;

	assert_true(hash_index_reserve(&index, 5000));
	no_memory_begin();
	for (uint32_t item = 0; item < 5000; item++) {
		hash_probe probe = hash_index_probe(&index, hash_pair(item / 3, 0));

		while (hash_probe_next(&probe, &found)) {
		}
		added += hash_probe_add(&index, &probe, item);
	}
	no_memory_end();
	assert_int_equal(added, 5000);
	for (uint32_t item = 0; item < 5000; item++) {
		assert_int_equal(times_found(&index, hash_pair(item / 3, 0), item), 1);
	}
	hash_index_free(&index);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(items_that_share_a_hash_are_each_found_once),
		cmocka_unit_test(a_cleared_index_refills_without_memory),
		cmocka_unit_test(reserved_room_takes_what_a_failed_probe_adds),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
