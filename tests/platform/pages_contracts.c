#include "contracts.h"

#include "base/pages.h"
#include "os/stubs.h"

#include <stdint.h>
#include <string.h>

#define SMALL_BYTES ((size_t) 5000)
#define LARGE_BYTES ((size_t) 3000000)
#define IMPOSSIBLE_BYTES (SIZE_MAX / 4)

static bool is_filled(const char *block, size_t bytes, char byte)
{
	return block[0] == byte && memcmp(block, block + 1, bytes - 1) == 0;
}

static void blocks_are_zeroed_and_keep_their_contents(void)
{
	char *block = pages_alloc(SMALL_BYTES);

	if (!CHECK(block)) {
		return;
	}
	CHECK(is_filled(block, SMALL_BYTES, 0));
	memset(block, 'x', SMALL_BYTES);
	block = pages_grow(block, SMALL_BYTES, LARGE_BYTES);
	if (!CHECK(block)) {
		return;
	}
	CHECK(is_filled(block, SMALL_BYTES, 'x'));
	CHECK(is_filled(block + SMALL_BYTES, LARGE_BYTES - SMALL_BYTES, 0));
	CHECK(!pages_grow(block, LARGE_BYTES, IMPOSSIBLE_BYTES));
	CHECK(is_filled(block, SMALL_BYTES, 'x'));
	pages_free(block, LARGE_BYTES);
}

static void copy_number(int *to, const int *from)
{
	*to = *from;
}

static void stubs_call_their_target(void)
{
	const char *block = stubs_make_block();
	int from = 42, to = 0;

	if (CHECK(!block == !STUBS_SUPPORTED) && block) {
		stub_function last = (stub_function) (block + (size_t) (STUBS_PER_BLOCK - 1) * STUB_BYTES);

		last(&to, &from, (void (*)(void)) copy_number);
		CHECK(to == 42);
	}
}

void check_pages(void)
{
	blocks_are_zeroed_and_keep_their_contents();
	CHECK(!pages_alloc(IMPOSSIBLE_BYTES));
	pages_free(NULL, SMALL_BYTES);
	stubs_call_their_target();
}
