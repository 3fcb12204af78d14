#include "base/hash_index.h"

#include "base/pages.h"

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

static bool grow(hash_index *index)
{
	size_t old_count = slot_count(index);

	if (old_count > UINT32_MAX / 2 / sizeof(hash_slot)) {
		return false;
	}

	size_t new_count = old_count ? old_count * 2 : FIRST_SLOTS;
	hash_index grown = {
		.slots = pages_alloc(new_count * sizeof(hash_slot)),
		.mask = (uint32_t) new_count - 1,
		.count = index->count,
	};
	if (!grown.slots) {
		return false;
	}
	/* A fresh page that is read before it is written faults twice. */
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
	if (index->count >= slot_count(index) / 8 * 5 && !grow(index)) {
		return false;
	}
	place(index, (hash_slot){.hash = hash, .item_plus_one = item + 1});
	index->count++;
	return true;
}

bool hash_index_copy(hash_index *copy, const hash_index *index)
{
	size_t bytes = slot_count(index) * sizeof(hash_slot);
	hash_slot *slots = bytes ? pages_alloc(bytes) : NULL;

	if (slots) {
		*copy = (hash_index){memcpy(slots, index->slots, bytes), index->mask, index->count};
	}
	return slots || !bytes;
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
	pages_free(index->slots, slot_count(index) * sizeof(hash_slot));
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
