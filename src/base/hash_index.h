/* Finds the items of a vector by hash. It holds no keys: the caller compares each candidate.
 *
 *     for (hash_probe probe = hash_index_probe(index, hash); hash_probe_next(&probe, &item);) { ... }
 *
 * Zeroed, it is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct hash_slot {
	uint32_t hash;
	uint32_t item_plus_one;
} hash_slot;

typedef struct hash_index {
	hash_slot *slots;
	uint32_t mask;
	uint32_t count;
} hash_index;

typedef struct hash_probe {
	const hash_index *index;
	uint32_t hash;
	uint32_t position;
} hash_probe;

/* False if memory has run out; nothing changes then. */
bool hash_index_add(hash_index *index, uint32_t hash, uint32_t item);
/* Spares the growing on the way to `count` items. */
bool hash_index_reserve(hash_index *index, size_t count);

/* Forgets the items and keeps the memory: adding as many again cannot fail. */
void hash_index_clear(hash_index *index);
void hash_index_free(hash_index *index);

uint32_t hash_bytes(const char *bytes, size_t length);

static inline uint32_t hash_pair(uint64_t first, uint64_t second)
{
	uint64_t mixed = (first + second * UINT64_C(0xc2b2ae3d27d4eb4f)) * UINT64_C(0x9e3779b97f4a7c15);

	return (uint32_t) ((mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

static inline hash_probe hash_index_probe(const hash_index *index, uint32_t hash)
{
	return (hash_probe){.index = index, .hash = hash, .position = hash};
}

static inline bool hash_probe_next(hash_probe *probe, uint32_t *item)
{
	if (!probe->index->slots) {
		return false;
	}
	for (;;) {
		hash_slot slot = probe->index->slots[probe->position++ & probe->index->mask];

		if (!slot.item_plus_one) {
			return false;
		}
		if (slot.hash == probe->hash) {
			*item = slot.item_plus_one - 1;
			return true;
		}
	}
}

/* hash_index_add(), for a probe that has just ended without a match. */
static inline bool hash_probe_add(hash_index *index, const hash_probe *probe, uint32_t item)
{
	if (index->count >= index->mask / 8 * 5) {
		return hash_index_add(index, probe->hash, item);
	}
	index->slots[(probe->position - 1) & index->mask] = (hash_slot){probe->hash, item + 1};
	index->count++;
	return true;
}
