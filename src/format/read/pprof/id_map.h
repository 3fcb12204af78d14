/* Finds numbers by the ids that a file has chosen, however sparse those are. */
#pragma once

#include "base/hash_index.h"
#include "base/vector.h"

typedef struct id_map {
	vector ids;
	vector values;
	hash_index index;
} id_map;

#define ID_MAP_EMPTY ((id_map){.ids = VECTOR_OF(uint64_t), .values = VECTOR_OF(uint32_t)})

/* NULL if there is no such id. */
uint32_t *id_map_find(const id_map *map, uint64_t id);
/* Replaces an earlier value. False if memory has run out. */
bool id_map_set(id_map *map, uint64_t id, uint32_t value);
void id_map_free(id_map *map);
