/* From two words to a function's id. */
#pragma once

#include "model/symbols.h"

typedef struct pair_map_entry {
	uint64_t key[2];
	uint32_t id;
} pair_map_entry;

/* Zeroed, it is empty. */
typedef struct pair_map {
	vector entries;
	hash_index index;
} pair_map;

/* SYMBOL_NONE if it has none. */
static inline uint32_t pair_map_find(const pair_map *map, uint64_t first, uint64_t second)
{
	uint32_t number;

	for (hash_probe probe = hash_index_probe(&map->index, hash_pair(first, second));
		 hash_probe_next(&probe, &number);) {
		const pair_map_entry *known = &VECTOR_ITEMS(&map->entries, pair_map_entry)[number];

		if (known->key[0] == first && known->key[1] == second) {
			return known->id;
		}
	}
	return SYMBOL_NONE;
}

/* Returns `id`. It is not kept if it is SYMBOL_NONE, or memory has run out. */
static inline uint32_t pair_map_add(pair_map *map, uint64_t first, uint64_t second, uint32_t id)
{
	map->entries.item_bytes = sizeof(pair_map_entry);
	if (id != SYMBOL_NONE && vector_append(&map->entries, &(pair_map_entry){{first, second}, id}, 1)) {
		hash_index_add(&map->index, hash_pair(first, second), map->entries.count - 1);
	}
	return id;
}

static inline void pair_map_free(pair_map *map)
{
	vector_free(&map->entries);
	hash_index_free(&map->index);
}
