#include "format/read/pprof/id_map.h"

uint32_t *id_map_find(const id_map *map, uint64_t id)
{
	uint32_t item;

	for (hash_probe probe = hash_index_probe(&map->index, hash_pair(id, 0));
		 hash_probe_next(&probe, &item);) {
		if (VECTOR_ITEMS(&map->ids, uint64_t)[item] == id) {
			return vector_at(&map->values, item);
		}
	}
	return NULL;
}

bool id_map_set(id_map *map, uint64_t id, uint32_t value)
{
	uint32_t *known = id_map_find(map, id), count = map->ids.count;

	if (known) {
		*known = value;
		return true;
	}
	if (vector_append(&map->ids, &id, 1) && vector_append(&map->values, &value, 1) &&
		hash_index_add(&map->index, hash_pair(id, 0), count)) {
		return true;
	}
	vector_truncate(&map->ids, count);
	vector_truncate(&map->values, count);
	return false;
}

void id_map_free(id_map *map)
{
	vector_free(&map->ids);
	vector_free(&map->values);
	hash_index_free(&map->index);
}
