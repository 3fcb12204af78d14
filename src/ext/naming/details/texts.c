#include "ext/naming/details/texts.h"

#include "ext/config/globals.h"
#include "base/escape.h"
#include "base/text.h"

#define GAP " ... "
/* A query's tables and conditions come last. */
#define TAIL_BYTES (LABEL_BYTES / 2)

ZEND_TLS string_set texts = STRING_SET;
ZEND_TLS uint32_t counts[DETAIL_KIND_COUNT];

void label_table_clear(void)
{
	string_set_free(&texts);
	memset(counts, 0, sizeof(counts));
}

slice label_table_text(uint32_t label)
{
	return string_set_at(&texts, label - 1);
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

	/* STRING_NONE plus one is LABEL_NONE. */
	uint32_t number = string_set_find(&texts, label) + 1;
	if (number != LABEL_NONE) {
		return number;
	}
	if (counts[kind] >= SETTING(detail_limit)) {
		return string_set_add(&texts, slice_of(DETAIL_OVERFLOW_TEXT)) + 1;
	}
	counts[kind]++;
	return string_set_add(&texts, label) + 1;
}
