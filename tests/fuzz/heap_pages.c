/* os/pages.h on the heap, where AddressSanitizer sees overruns, stale pointers and leaks. */
#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

void *pages_alloc(size_t bytes)
{
	return calloc(1, bytes);
}

void *pages_grow(void *pages, size_t old_bytes, size_t new_bytes)
{
	char *grown = realloc(pages, new_bytes);

	if (grown) {
		memset(grown + old_bytes, 0, new_bytes - old_bytes);
	}
	return grown;
}

void pages_free(void *pages, size_t bytes)
{
	free(pages);
}

void pages_prefer_large(void *pages, size_t bytes)
{
}
