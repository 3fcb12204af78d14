/* Items that are found by a key of a few numbers, and numbered in the order of their coming. */
#pragma once

#include "base/string_set.h"
#include "cli/support/messages.h"

#define HEAP_NONE UINT32_MAX

typedef struct keyed_list {
	string_set keys;
	vector items;
} keyed_list;

#define KEYED_LIST_OF(type) ((keyed_list){STRING_SET, VECTOR_OF(type)})
#define KEY(...) \
	((slice){(const char *) (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__})})

/* Returns the item's number. A new one is zeroed, and the others may move. `is_new` may be NULL. */
static inline uint32_t keyed_list_add(keyed_list *list, slice key, bool *is_new)
{
	uint32_t number = string_set_add(&list->keys, key);

	if (is_new) {
		*is_new = number == list->items.count;
	}
	require_memory(
		number < list->items.count || (number != STRING_NONE && vector_extend_zeroed(&list->items, 1)));
	return number;
}

/* The same, but returns the item. */
static inline void *keyed_list_item(keyed_list *list, slice key, bool *is_new)
{
	uint32_t number = keyed_list_add(list, key, is_new);

	return vector_at(&list->items, number);
}

static inline void keyed_list_free(keyed_list *list)
{
	string_set_free(&list->keys);
	vector_free(&list->items);
}
