#include "base/vector.h"

#include "base/page_pool.h"

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* So that a short input makes the items move. */
#define FIRST_BYTES ((size_t) 16)
#else
/* Untouched pages are free, and each growth is a system call. */
#define FIRST_BYTES ((size_t) 64 * 1024)
#endif

static void unpoison(vector *list)
{
	vector_poison_from(list, list->mapped_bytes);
}

static void poison_past(vector *list, size_t reserved_count)
{
	vector_poison_from(
		list, (reserved_count > list->count ? reserved_count : list->count) * list->item_bytes);
}

static bool grow_beyond(vector *list, size_t needed_bytes)
{
	size_t bytes = list->mapped_bytes ? list->mapped_bytes : FIRST_BYTES;

	while (bytes <= needed_bytes) {
		/* A small one may have to be copied. */
		bytes *= bytes < PAGE_POOL_LARGE_BYTES / 4 ? 4 : 2;
	}
	unpoison(list);

	char *items =
		list->items ? page_pool_grow(list->items, list->mapped_bytes, bytes) : page_pool_alloc(bytes);
	if (!items) {
		poison_past(list, 0);
		return false;
	}
	list->items = items;
	list->mapped_bytes = bytes;
	return true;
}

bool vector_reserve(vector *list, size_t count)
{
	if (count >= UINT32_MAX || count >= SIZE_MAX / 2 / list->item_bytes) {
		return false;
	}
	if (count * list->item_bytes >= list->mapped_bytes && !grow_beyond(list, count * list->item_bytes)) {
		return false;
	}
	poison_past(list, count);
	return true;
}

void vector_expect_megabytes(vector *list)
{
	size_t bytes;
	char *items = list->mapped_bytes < PAGE_POOL_LARGE_BYTES ? page_pool_alloc_large(&bytes) : NULL;

	if (items) {
		memcpy(items, list->items, (size_t) list->count * list->item_bytes);
		unpoison(list);
		page_pool_free(list->items, list->mapped_bytes);
		list->items = items;
		list->mapped_bytes = bytes;
		poison_past(list, 0);
	}
}

void vector_free(vector *list)
{
	unpoison(list);
	page_pool_free(list->items, list->mapped_bytes);
	*list = (vector){.item_bytes = list->item_bytes};
}
