#include "base/pages.h"

#include "base/compiler/poison.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t guard_bytes(size_t bytes)
{
#ifdef POISON_ENABLED
	size_t page = (size_t) sysconf(_SC_PAGESIZE);

	return (page - bytes % page) % page + page;
#else
	(void) bytes;
	return 0;
#endif
}

void *pages_alloc(size_t bytes)
{
	char *block =
		mmap(NULL, bytes + guard_bytes(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);

	if (block == MAP_FAILED) {
		return NULL;
	}
	POISON(block + bytes, guard_bytes(bytes));
	return block;
}

void *pages_grow(void *block, size_t old_bytes, size_t new_bytes)
{
	/* Copying gives the block a new guard, and always moves it, which exposes stale pointers. */
#if defined(MREMAP_MAYMOVE) && !defined(POISON_ENABLED)
	void *grown = mremap(block, old_bytes, new_bytes, MREMAP_MAYMOVE);

	return grown == MAP_FAILED ? NULL : grown;
#else
	void *grown = pages_alloc(new_bytes);

	if (grown) {
		memcpy(grown, block, old_bytes);
		pages_free(block, old_bytes);
	}
	return grown;
#endif
}

void pages_free(void *block, size_t bytes)
{
	if (block) {
		UNPOISON((char *) block + bytes, guard_bytes(bytes));
		munmap(block, bytes + guard_bytes(bytes));
	}
}

void pages_prefer_large(void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
	madvise(block, bytes, MADV_HUGEPAGE);
#else
	(void) block;
	(void) bytes;
#endif
}

void pages_wipe_on_fork(void *block, size_t bytes)
{
#ifdef MADV_WIPEONFORK
	madvise(block, bytes, MADV_WIPEONFORK);
#else
	(void) block;
	(void) bytes;
#endif
}
