/* A growing array in kernel pages (see os/pages.h). Growth may move the items. */
#ifndef PROFILER_PROFILE_VECTOR_H
#define PROFILER_PROFILE_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct vector {
	char *items;
	size_t mapped_bytes;
	uint32_t item_bytes;
	/* May be lowered to drop items. */
	uint32_t count;
} vector;

#define VECTOR_OF(type) ((vector){.item_bytes = sizeof(type)})
#define VECTOR_ITEMS(list, type) ((type *) (void *) (list)->items)

/* Makes room for `count` items in all. False if memory has run out; nothing changes then. */
bool vector_reserve(vector *list, size_t count);

/* Moves a vector that is going to take megabytes into large pages, if it can. */
void vector_expect_megabytes(vector *list);

/* Leaves an empty vector that can be used again. */
void vector_free(vector *list);

static inline void *vector_at(const vector *list, uint32_t index)
{
	return list->items + (size_t) index * list->item_bytes;
}

/* Adds `count` items with unspecified contents and returns the first, or NULL if memory has run out. */
static inline void *vector_extend(vector *list, size_t count)
{
	size_t total = list->count + count;

	if ((total * list->item_bytes >= list->mapped_bytes || total >= UINT32_MAX) &&
		!vector_reserve(list, total)) {
		return NULL;
	}
	void *first = vector_at(list, list->count);
	list->count = (uint32_t) total;
	return first;
}

static inline void *vector_extend_zeroed(vector *list, size_t count)
{
	void *first = vector_extend(list, count);

	return first ? memset(first, 0, count * list->item_bytes) : NULL;
}

static inline bool vector_append(vector *list, const void *items, size_t count)
{
	void *first = vector_extend(list, count);

	return first && memcpy(first, items, count * list->item_bytes);
}

#endif
