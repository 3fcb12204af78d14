/* Distinct strings, numbered from 0 in the order of their coming. They may hold NULs. */
#pragma once

#include "base/hash_index.h"
#include "base/slice.h"
#include "base/vector.h"

#define STRING_NONE UINT32_MAX

/* A part of a longer text, which stays right when that text moves. */
typedef struct text_range {
	uint32_t offset;
	uint32_t length;
} text_range;

typedef struct string_set {
	vector text;
	vector ranges;
	hash_index index;
} string_set;

/* Initialises an empty one. */
#define STRING_SET \
	{ \
		.text = {.item_bytes = sizeof(char)}, .ranges = {.item_bytes = sizeof(text_range) } \
	}

/* STRING_NONE if it is absent, or for adding if memory has run out. `string` must not lie in the set. */
uint32_t string_set_find(const string_set *set, slice string);
uint32_t string_set_add(string_set *set, slice string);

/* Leaves an empty set that can be used again. */
void string_set_free(string_set *set);

static inline uint32_t string_set_count(const string_set *set)
{
	return set->ranges.count;
}

/* It ends in a NUL, and is valid until the next string is added. */
static inline slice string_set_at(const string_set *set, uint32_t number)
{
	text_range range = VECTOR_ITEMS(&set->ranges, text_range)[number];

	return (slice){set->text.items + range.offset, range.length};
}
