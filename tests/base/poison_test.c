/* What AddressSanitizer sees of memory that comes from the kernel. */
#include "base/pages.h"
#include "base/vector.h"

#include "no_memory.h"
#include "unit.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define CAUGHT_STATUS 42

static bool expects_error;

/* The sanitizer's hook. Leaving here spares the time that it takes to print a report. */
void __asan_on_error(void)
{
	if (expects_error) {
		_exit(
			strcmp(__asan_get_report_description(), "use-after-poison") == 0 ? CAUGHT_STATUS : EXIT_FAILURE);
	}
}

/* Reads the byte in a child process. */
static bool read_is_caught(const volatile char *byte)
{
	pid_t child = fork();
	int status;

	if (child == 0) {
		expects_error = true;
		(void) *byte;
		_exit(EXIT_SUCCESS);
	}
	assert_int_equal(waitpid(child, &status, 0), child);
	assert_true(WIFEXITED(status));
	assert_true(WEXITSTATUS(status) == CAUGHT_STATUS || WEXITSTATUS(status) == EXIT_SUCCESS);
	return WEXITSTATUS(status) == CAUGHT_STATUS;
}

static void assert_ends_at(char *start, size_t bytes)
{
	assert_null(__asan_region_is_poisoned(start, bytes));
	assert_false(read_is_caught(start + bytes - 1));
	assert_true(read_is_caught(start + bytes));
}

static void a_read_past_a_block_is_caught(void **state)
{
	size_t page = (size_t) sysconf(_SC_PAGESIZE), sizes[] = {1, 5001, page - 1, page, 16 * page};

	for (size_t i = 0; i < COUNT_OF(sizes); i++) {
		char *block = pages_alloc(sizes[i]);

		assert_ends_at(block, sizes[i]);
		assert_true(read_is_caught(block + sizes[i] + page - 1));
		block = pages_grow(block, sizes[i], 3 * sizes[i]);
		assert_ends_at(block, 3 * sizes[i]);
		pages_free(block, 3 * sizes[i]);
	}
}

static void a_read_past_the_last_item_is_caught(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abc", 3));
	assert_ends_at(list.items, 3);
	assert_true(read_is_caught(list.items + list.mapped_bytes - 1));
	assert_non_null(vector_extend(&list, 100000));
	assert_ends_at(list.items, 100003);
	vector_expect_megabytes(&list);
	assert_ends_at(list.items, 100003);
	vector_free(&list);
}

static void a_read_of_a_dropped_item_is_caught(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abcdefghijklm", 13));
	assert_int_equal(VECTOR_POP(&list, char), 'm');
	assert_ends_at(list.items, 12);
	vector_truncate(&list, 2);
	assert_ends_at(list.items, 2);
	assert_true(read_is_caught(list.items + 11));
	assert_true(vector_append(&list, "x", 1));
	assert_ends_at(list.items, 3);
	vector_free(&list);
}

static void only_the_reserved_room_can_be_used(void **state)
{
	vector list = VECTOR_OF(char[3]);

	assert_true(vector_reserve(&list, 100));
	assert_ends_at(list.items, 300);
	assert_non_null(vector_extend(&list, 5));
	assert_true(vector_reserve(&list, 2));
	assert_ends_at(list.items, 15);
	vector_free(&list);
}

static void failed_growth_keeps_the_poison(void **state)
{
	vector list = VECTOR_OF(char);

	assert_true(vector_append(&list, "abc", 3));
	no_memory_begin();
	bool has_grown = vector_reserve(&list, 1000000);
	no_memory_end();
	assert_false(has_grown);
	assert_ends_at(list.items, 3);
	vector_free(&list);
}

static void assert_left_clean(vector old)
{
	assert_null(__asan_region_is_poisoned(old.items, old.mapped_bytes + 1));
}

static void no_poison_stays_where_a_vector_was(void **state)
{
	vector list = VECTOR_OF(char), old;

	assert_true(vector_append(&list, "abc", 3));
	old = list;
	assert_true(vector_reserve(&list, 100000));
	assert_left_clean(old);
	old = list;
	vector_expect_megabytes(&list);
	assert_left_clean(old);
	old = list;
	vector_free(&list);
	assert_left_clean(old);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_read_past_a_block_is_caught),
		cmocka_unit_test(a_read_past_the_last_item_is_caught),
		cmocka_unit_test(a_read_of_a_dropped_item_is_caught),
		cmocka_unit_test(only_the_reserved_room_can_be_used),
		cmocka_unit_test(failed_growth_keeps_the_poison),
		cmocka_unit_test(no_poison_stays_where_a_vector_was),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
