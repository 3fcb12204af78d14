#include "ext/naming/details/texts.h"

#include "ext/config/globals.h"
#include "base/escape.h"
#include "base/text.h"

#define GAP " ... "
/* A query's tables and conditions come last. */
#define TAIL_BYTES (DETAIL_BYTES / 2)

ZEND_TLS string_set texts = STRING_SET;
ZEND_TLS uint32_t counts[DETAIL_KIND_COUNT];

void detail_texts_clear(void)
{
	string_set_free(&texts);
	memset(counts, 0, sizeof(counts));
}

slice detail_text(uint32_t detail)
{
	return string_set_at(&texts, detail - 1);
}

void detail_shorten(text *shortened, slice detail)
{
	if (detail.length <= DETAIL_BYTES) {
		text_add_bytes(shortened, detail.bytes, detail.length);
		return;
	}

	size_t tail = escape_cut(detail, detail.length - TAIL_BYTES).length;
	slice head = escape_cut(detail, DETAIL_BYTES - strlen(GAP) - (detail.length - tail));
	text_add_bytes(shortened, head.bytes, head.length);
	text_add(shortened, GAP);
	text_add_bytes(shortened, detail.bytes + tail, detail.length - tail);
}

static zend_never_inline uint32_t add_shortened(detail_kind kind, slice detail)
{
	char buffer[DETAIL_BYTES + 1];
	text shortened = TEXT_IN(buffer);

	detail_shorten(&shortened, detail);
	return detail_texts_add(kind, (slice){shortened.bytes, shortened.length});
}

uint32_t detail_texts_add(detail_kind kind, slice detail)
{
	if (UNEXPECTED(!detail.length || detail.length > DETAIL_BYTES)) {
		return detail.length ? add_shortened(kind, detail) : NO_DETAIL;
	}

	/* STRING_NONE plus one is NO_DETAIL. */
	uint32_t number = string_set_find(&texts, detail) + 1;
	if (number != NO_DETAIL) {
		return number;
	}
	if (counts[kind] >= SETTING(detail_limit)) {
		return string_set_add(&texts, slice_of(DETAIL_OVERFLOW_TEXT)) + 1;
	}
	counts[kind]++;
	return string_set_add(&texts, detail) + 1;
}
