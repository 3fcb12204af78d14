#include "cli/analysis/runs/generated_names.h"

#include "base/slice.h"

#define DIGITS "0123456789"
#define HEX DIGITS "abcdefABCDEF"
#define WORD HEX "ghijklmnopqrstuvwxyzGHIJKLMNOPQRSTUVWXYZ_"

static const struct generated_part {
	/* How the whole name starts. */
	const char *start;
	const char *before;
	const char *bytes;
	/* Or 0 for any. */
	size_t length;
	/* Whether it ends a namespace or a folder. */
	bool is_folder;
} known[] = {
	/* PHPUnit, Mockery and Prophecy */
	{"Mock", "_", HEX, 8, false},
	{"TestStub_", "_", HEX, 8, false},
	{"Trait_", "_", HEX, 8, false},
	{"Mockery_", "Mockery_", DIGITS, 0, false},
	{"Double\\", "\\P", DIGITS, 0, false},
	/* Symfony's container and its lazy services */
	{"", "Container", WORD, 7, true},
	{"", "Ghost", HEX, 7, false},
	{"", "Proxy", HEX, 7, false},
	{"Container", "_", HEX, 7, false},
	/* Nette's container, ProxyManager and Composer */
	{"Container_", "_", HEX, 10, false},
	{"", "Generated", HEX, 32, false},
	{"Composer", "Init", HEX, 32, false},
	{"composer", "Require", HEX, 32, false},
};

static bool has_at(slice name, size_t at, const char *part)
{
	return strlen(part) <= name.length - at && memcmp(name.bytes + at, part, strlen(part)) == 0;
}

static size_t run_of(slice name, size_t at, const char *bytes)
{
	size_t end = at;

	while (end < name.length && name.bytes[end] && strchr(bytes, name.bytes[end])) {
		end++;
	}
	return end - at;
}

static void remove_part(vector *name, const struct generated_part *part)
{
	uint32_t kept = 0;

	for (size_t at = 0, start = SIZE_MAX; at < name->count; at++) {
		slice whole = {name->items, name->count};
		size_t length = at == start ? run_of(whole, at, part->bytes) : 0;
		bool is_placed = !part->is_folder || run_of(whole, at + length, "\\/");

		if (length && is_placed &&
			(!part->length || (length == part->length && !run_of(whole, at + length, WORD)))) {
			at += length - 1;
			continue;
		}
		start = whole.bytes[at] == part->before[0] && has_at(whole, at, part->before)
			? at + strlen(part->before)
			: start;
		name->items[kept++] = whole.bytes[at];
	}
	vector_truncate(name, kept);
}

void generated_parts_remove(vector *name)
{
	for (size_t i = 0; name->count && i < sizeof(known) / sizeof(*known); i++) {
		if (has_at((slice){name->items, name->count}, 0, known[i].start)) {
			remove_part(name, &known[i]);
		}
	}
}
