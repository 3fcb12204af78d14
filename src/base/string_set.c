#include "base/string_set.h"

static inline uint32_t find(const string_set *set, slice string, uint32_t hash)
{
	uint32_t number;

	for (hash_probe probe = hash_index_probe(&set->index, hash); hash_probe_next(&probe, &number);) {
		if (slice_equals(string_set_at(set, number), string)) {
			return number;
		}
	}
	return STRING_NONE;
}

uint32_t string_set_find(const string_set *set, slice string)
{
	return find(set, string, hash_bytes(string.bytes, string.length));
}

uint32_t string_set_add(string_set *set, slice string)
{
	uint32_t hash = hash_bytes(string.bytes, string.length), number = find(set, string, hash);
	text_range range = {set->text.count, (uint32_t) string.length};

	if (number != STRING_NONE) {
		return number;
	}
	number = set->ranges.count;
	if (vector_append(&set->text, string.bytes, string.length) && vector_append(&set->text, "", 1) &&
		vector_append(&set->ranges, &range, 1) && hash_index_add(&set->index, hash, number)) {
		return number;
	}
	vector_truncate(&set->ranges, number);
	return STRING_NONE;
}

void string_set_free(string_set *set)
{
	vector_free(&set->text);
	vector_free(&set->ranges);
	hash_index_free(&set->index);
}
