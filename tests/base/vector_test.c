#include "base/vector.h"

#include "no_memory.h"
#include "unit.h"

static void growth_keeps_the_items(void **state)
{
	vector list = VECTOR_OF(uint32_t);

	for (uint32_t i = 0; i < 300000; i++) {
		assert_true(vector_append(&list, &i, 1));
	}
	for (uint32_t i = 0; i < 300000; i++) {
		assert_int_equal(VECTOR_ITEMS(&list, uint32_t)[i], i);
	}
	vector_free(&list);
}

static void dropped_items_come_back_zeroed(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abc", 3));
	vector_truncate(&list, 1);
	assert_non_null(vector_extend_zeroed(&list, 2));
	assert_memory_equal(list.items, "a\0\0", 3);
	vector_free(&list);
}

static void a_freed_vector_can_be_used_again(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abc", 3));
	vector_free(&list);
	assert_non_null(vector_extend(&list, 0));
	assert_int_equal(list.count, 0);
	vector_free(&list);
}

static void failed_growth_changes_nothing(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abc", 3));
	assert_null(vector_extend(&list, UINT32_MAX));
	no_memory_begin();
	void *added = vector_extend(&list, 1000000);
	no_memory_end();
	assert_null(added);
	assert_int_equal(list.count, 3);
	assert_memory_equal(list.items, "abc", 3);
	vector_free(&list);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(growth_keeps_the_items),
		cmocka_unit_test(dropped_items_come_back_zeroed),
		cmocka_unit_test(a_freed_vector_can_be_used_again),
		cmocka_unit_test(failed_growth_changes_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
