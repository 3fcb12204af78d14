#include "base/page_pool.h"

#include "no_memory.h"
#include "unit.h"

#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

#define MEGABYTE ((size_t) 1024 * 1024)
#define THREADS 4

static bool is_mapped(void *block)
{
	return msync(block, 1, MS_ASYNC) == 0;
}

static int open_pool(void **state)
{
	page_pool_open();
	return 0;
}

static int close_pool(void **state)
{
	page_pool_close();
	return 0;
}

static void a_block_is_kept_only_while_the_pool_is_open(void **state)
{
	void *block = page_pool_alloc(MEGABYTE);

	page_pool_free(block, MEGABYTE);
	assert_true(is_mapped(block));
	assert_ptr_equal(page_pool_alloc(MEGABYTE), block);
	page_pool_free(block, MEGABYTE);
	page_pool_close();
	assert_false(is_mapped(block));

	block = page_pool_alloc(MEGABYTE);
	page_pool_free(block, MEGABYTE);
	assert_false(is_mapped(block));
}

static void past_the_bound_the_oldest_blocks_go(void **state)
{
	void *blocks[2 * PAGE_POOL_MOST_BYTES / MEGABYTE];

	for (size_t i = 0; i < COUNT_OF(blocks); i++) {
		blocks[i] = page_pool_alloc(MEGABYTE);
	}
	for (size_t i = 0; i < COUNT_OF(blocks); i++) {
		page_pool_free(blocks[i], MEGABYTE);
	}
	for (size_t i = 0; i < COUNT_OF(blocks); i++) {
		assert_int_equal(is_mapped(blocks[i]), i >= COUNT_OF(blocks) / 2);
	}
}

static void growing_keeps_the_contents(void **state)
{
	size_t bytes = 4096;
	char *block = memcpy(page_pool_alloc(bytes), "kept", sizeof("kept"));

	for (; bytes < PAGE_POOL_MOST_BYTES; bytes *= 2) {
		block = page_pool_grow(block, bytes, 2 * bytes);
		assert_string_equal(block, "kept");
		block[2 * bytes - 1] = 1;
	}
	page_pool_free(block, bytes);
	assert_false(is_mapped(block));
}

static void what_it_holds_is_given_up_when_memory_runs_out(void **state)
{
	void *kept = page_pool_alloc(MEGABYTE);

	page_pool_free(kept, MEGABYTE);
	no_memory_begin();
	void *refused = page_pool_alloc(2 * MEGABYTE);
	no_memory_end();
	assert_null(refused);
	assert_false(is_mapped(kept));
}

static void *count_foreign_marks(void *mark)
{
	uintptr_t foreign = 0;

	for (int i = 0; i < 5000; i++) {
		void *volatile *block = page_pool_alloc(4096);

		*block = mark;
		sched_yield();
		foreign += *block != mark;
		page_pool_free((void *) block, 4096);
	}
	return (void *) foreign;
}

static void no_two_threads_get_one_block(void **state)
{
	pthread_t threads[THREADS];
	void *foreign;

	for (size_t i = 0; i < THREADS; i++) {
		assert_int_equal(pthread_create(&threads[i], NULL, count_foreign_marks, (void *) (i + 1)), 0);
	}
	for (size_t i = 0; i < THREADS; i++) {
		assert_int_equal(pthread_join(threads[i], &foreign), 0);
		assert_null(foreign);
	}
}

#define POOL_TEST(test) cmocka_unit_test_setup_teardown(test, open_pool, close_pool)

int main(void)
{
	const struct CMUnitTest tests[] = {
		POOL_TEST(a_block_is_kept_only_while_the_pool_is_open),
		POOL_TEST(past_the_bound_the_oldest_blocks_go),
		POOL_TEST(growing_keeps_the_contents),
		POOL_TEST(what_it_holds_is_given_up_when_memory_runs_out),
		POOL_TEST(no_two_threads_get_one_block),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
