/* A growing array in kernel pages (see page_pool.h). Growth may move the items.
 *
 * Under AddressSanitizer, all that lies past the items and any reserved room is poisoned. */
#pragma once

#include "base/compiler/poison.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct vector {
	char *items;
	size_t mapped_bytes;
	uint32_t item_bytes;
	/* Lower it through vector_truncate() or VECTOR_POP(), or the sanitizer misses reads of dropped items. */
	uint32_t count;
#ifdef POISON_ENABLED
	size_t poisoned_bytes;
#endif
} vector;

#define VECTOR_OF(type) ((vector){.item_bytes = sizeof(type)})
#define VECTOR_ITEMS(list, type) ((type *) (void *) (list)->items)
/* vector_append() of one item, whose known size spares a call. */
#define VECTOR_PUSH(list, item) vector_push(list, &(item), sizeof(item))
/* Drops the last item and gives its value. */
#define VECTOR_POP(list, type) (*(type *) vector_pop(list, &(type){0}, sizeof(type)))

/* Makes room for `count` items in all, which may be used until the next call that tries to change the vector.
 * False if memory has run out; the items stay as they are then. */
bool vector_reserve(vector *list, size_t count);

/* Moves a vector that is going to take megabytes into large pages, if it can. */
void vector_expect_megabytes(vector *list);

/* Leaves an empty vector that can be used again. */
void vector_free(vector *list);

/* For the vector's own use. */
static inline void vector_poison_from(vector *list, size_t offset)
{
#ifdef POISON_ENABLED
	size_t old_offset = list->mapped_bytes - list->poisoned_bytes;

	if (offset < old_offset) {
		POISON(list->items + offset, old_offset - offset);
	} else if (offset > old_offset) {
		UNPOISON(list->items + old_offset, offset - old_offset);
	}
	list->poisoned_bytes = list->mapped_bytes - offset;
#else
	(void) list;
	(void) offset;
#endif
}

static inline void *vector_at(const vector *list, uint32_t index)
{
	return list->items + (size_t) index * list->item_bytes;
}

/* How many items it can hold without moving. */
static inline uint32_t vector_capacity(const vector *list)
{
	size_t count = list->mapped_bytes ? (list->mapped_bytes - 1) / list->item_bytes : 0;

	return count < UINT32_MAX ? (uint32_t) count : UINT32_MAX - 1;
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
	vector_poison_from(list, total * list->item_bytes);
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

static inline bool vector_push(vector *list, const void *item, size_t item_bytes)
{
	void *place = vector_extend(list, 1);

	return place && memcpy(place, item, item_bytes);
}

/* Keeps the first `count` items, which must exist. */
static inline void vector_truncate(vector *list, uint32_t count)
{
	list->count = count;
	vector_poison_from(list, (size_t) count * list->item_bytes);
}

/* For VECTOR_POP(), whose constant size lets the compiler do without the copy. */
static inline void *vector_pop(vector *list, void *item, size_t item_bytes)
{
	memcpy(item, list->items + (list->count - 1) * item_bytes, item_bytes);
	vector_truncate(list, list->count - 1);
	return item;
}
