#include "os/pages.h"

#include <string.h>
#include <sys/mman.h>

void *pages_alloc(size_t bytes)
{
	void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);

	return block == MAP_FAILED ? NULL : block;
}

void *pages_grow(void *block, size_t old_bytes, size_t new_bytes)
{
#ifdef MREMAP_MAYMOVE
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
		munmap(block, bytes);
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
