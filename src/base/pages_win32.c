#include "base/pages.h"

#include <string.h>
#include <windows.h>

void *pages_alloc(size_t bytes)
{
	return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void *pages_grow(void *block, size_t old_bytes, size_t new_bytes)
{
	void *grown = pages_alloc(new_bytes);

	if (grown) {
		memcpy(grown, block, old_bytes);
		pages_free(block, old_bytes);
	}
	return grown;
}

void pages_free(void *block, size_t bytes)
{
	(void) bytes;
	if (block) {
		VirtualFree(block, 0, MEM_RELEASE);
	}
}

/* They would need a privilege. */
void pages_prefer_large(void *block, size_t bytes)
{
	(void) block;
	(void) bytes;
}

void pages_wipe_on_fork(void *block, size_t bytes)
{
	(void) block;
	(void) bytes;
}
