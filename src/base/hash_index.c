#include "base/hash_index.h"

#include "base/page_pool.h"

#include <string.h>

#define FIRST_SLOTS 512

static size_t slot_count(const hash_index *index)
{
	return index->slots ? (size_t) index->mask + 1 : 0;
}

static void place(hash_index *index, hash_slot slot)
{
	uint32_t position = slot.hash;

	while (index->slots[position & index->mask].item_plus_one) {
		position++;
	}
	index->slots[position & index->mask] = slot;
}

static size_t capacity(size_t slots)
{
	return slots / 8 * 5;
}

bool hash_index_reserve(hash_index *index, size_t count)
{
	size_t old_count = slot_count(index), new_count = old_count ? old_count : FIRST_SLOTS;

	for (; capacity(new_count) < count; new_count *= 2) {
		if (new_count > UINT32_MAX / 2 / sizeof(hash_slot)) {
			return false;
		}
	}
	if (new_count == old_count) {
		return true;
	}

	hash_index grown = {
		.slots = page_pool_alloc(new_count * sizeof(hash_slot)),
		.mask = (uint32_t) new_count - 1,
		.count = index->count,
	};
	if (!grown.slots) {
		return false;
	}
	memset(grown.slots, 0, new_count * sizeof(hash_slot));
	for (size_t i = 0; i < old_count; i++) {
		if (index->slots[i].item_plus_one) {
			place(&grown, index->slots[i]);
		}
	}
	hash_index_free(index);
	*index = grown;
	return true;
}

bool hash_index_add(hash_index *index, uint32_t hash, uint32_t item)
{
	if (index->count >= capacity(slot_count(index)) &&
		!hash_index_reserve(index, (size_t) index->count + 1)) {
		return false;
	}
	place(index, (hash_slot){.hash = hash, .item_plus_one = item + 1});
	index->count++;
	return true;
}

void hash_index_clear(hash_index *index)
{
	if (index->slots) {
		memset(index->slots, 0, slot_count(index) * sizeof(hash_slot));
	}
	index->count = 0;
}

void hash_index_free(hash_index *index)
{
	page_pool_free(index->slots, slot_count(index) * sizeof(hash_slot));
	*index = (hash_index){0};
}

uint32_t hash_bytes(const char *bytes, size_t length)
{
	uint64_t hash = length, word;

	for (; length >= sizeof(word); bytes += sizeof(word), length -= sizeof(word)) {
		memcpy(&word, bytes, sizeof(word));
		hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
		hash ^= hash >> 29;
	}
	for (word = 0; length; length--) {
		word = word << 8 | (unsigned char) *bytes++;
	}
	return hash_pair(hash, word);
}
