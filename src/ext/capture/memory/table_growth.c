#include "ext/capture/memory/table_growth.h"

#include "ext/hooks/heap.h"

static size_t table_bytes(uint32_t capacity)
{
	return HT_SIZE_EX(capacity, HT_SIZE_TO_MASK(capacity));
}

static const char *buckets_of(const void *table, uint32_t capacity)
{
	return (const char *) table + HT_HASH_SIZE(HT_SIZE_TO_MASK(capacity));
}

/* A table grows only when it is full, so all of its buckets have been copied. */
bool table_has_grown(const void *old, const void *grown, size_t grown_asked_bytes)
{
	uint32_t capacity = (uint32_t) (grown_asked_bytes / table_bytes(2 * HT_MIN_SIZE) * HT_MIN_SIZE);

	if (!capacity || (capacity & (capacity - 1)) || table_bytes(2 * capacity) != grown_asked_bytes) {
		return false;
	}

	size_t old_bytes = heap_bytes_held(old);
	return old_bytes >= table_bytes(capacity) && old_bytes < grown_asked_bytes &&
		memcmp(buckets_of(old, capacity), buckets_of(grown, 2 * capacity), capacity * sizeof(Bucket)) == 0;
}
