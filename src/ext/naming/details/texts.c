#include "ext/naming/details/texts.h"

#include "ext/config/globals.h"
#include "base/escape.h"
#include "base/text.h"

#define GAP " ... "
/* A query's tables and conditions come last. */
#define TAIL_BYTES (LABEL_BYTES / 2)

typedef struct label_table {
	vector text;
	vector labels;
	hash_index index;
	uint32_t counts[DETAIL_KIND_COUNT];
} label_table;

ZEND_TLS label_table table = {
	.text = {.item_bytes = sizeof(char)}, .labels = {.item_bytes = sizeof(stored_name)}};

void label_table_clear(void)
{
	vector_free(&table.text);
	vector_free(&table.labels);
	hash_index_free(&table.index);
	memset(table.counts, 0, sizeof(table.counts));
}

slice label_table_text(uint32_t label)
{
	stored_name stored = VECTOR_ITEMS(&table.labels, stored_name)[label - 1];

	return (slice){table.text.items + stored.offset, stored.length};
}

static uint32_t find(slice label, uint32_t hash)
{
	uint32_t number;

	for (hash_probe probe = hash_index_probe(&table.index, hash); hash_probe_next(&probe, &number);) {
		if (slice_equals(label_table_text(number), label)) {
			return number;
		}
	}
	return LABEL_NONE;
}

static uint32_t store(slice label, uint32_t hash)
{
	stored_name stored = {table.text.count, (uint32_t) label.length};

	return vector_append(&table.text, label.bytes, label.length) &&
			vector_append(&table.labels, &stored, 1) && hash_index_add(&table.index, hash, table.labels.count)
		? table.labels.count
		: LABEL_NONE;
}

void label_shorten(text *shortened, slice label)
{
	if (label.length <= LABEL_BYTES) {
		text_add_bytes(shortened, label.bytes, label.length);
		return;
	}

	size_t tail = escape_cut(label, label.length - TAIL_BYTES).length;
	slice head = escape_cut(label, LABEL_BYTES - strlen(GAP) - (label.length - tail));
	text_add_bytes(shortened, head.bytes, head.length);
	text_add(shortened, GAP);
	text_add_bytes(shortened, label.bytes + tail, label.length - tail);
}

static zend_never_inline uint32_t add_shortened(detail_kind kind, slice label)
{
	char buffer[LABEL_BYTES + 1];
	text shortened = TEXT_IN(buffer);

	label_shorten(&shortened, label);
	return label_table_add(kind, (slice){shortened.bytes, shortened.length});
}

uint32_t label_table_add(detail_kind kind, slice label)
{
	if (UNEXPECTED(!label.length || label.length > LABEL_BYTES)) {
		return label.length ? add_shortened(kind, label) : LABEL_NONE;
	}

	uint32_t hash = hash_bytes(label.bytes, label.length), number = find(label, hash);
	if (number != LABEL_NONE) {
		return number;
	}
	if (table.counts[kind] < SETTING(detail_limit)) {
		table.counts[kind]++;
		return store(label, hash);
	}
	label = slice_of(SYMBOL_TOO_MANY_LABELS);
	hash = hash_bytes(label.bytes, label.length);
	number = find(label, hash);
	return number != LABEL_NONE ? number : store(label, hash);
}
