#include "extension/details/query_labels.h"

#include "extension/details/label_table.h"
#include "os/pages.h"

/* More than a label holds, because its end is kept. */
#define SHAPE_BYTES 8192
#define RECENT_COUNT 32

typedef struct recent_query {
	uint32_t label;
	sql_dialect dialect;
	uint32_t length;
	char text[1012];
} recent_query;

/* By hash. */
ZEND_TLS recent_query *recent;

static uint32_t shape_anew(span query, sql_dialect dialect)
{
	char buffer[SHAPE_BYTES];
	text shape = TEXT_IN(buffer);

	sql_shape_append(&shape, query, dialect);
	return label_table_add(DETAIL_SQL, (span){shape.bytes, shape.length});
}

uint32_t query_label(span query, sql_dialect dialect)
{
	if (query.length > sizeof(recent->text) ||
		(!recent && !(recent = pages_alloc(RECENT_COUNT * sizeof(*recent))))) {
		return shape_anew(query, dialect);
	}

	recent_query *known = &recent[hash_bytes(query.bytes, query.length) % RECENT_COUNT];
	if (known->dialect != dialect || !span_equals((span){known->text, known->length}, query)) {
		known->label = shape_anew(query, dialect);
		known->dialect = dialect;
		known->length = (uint32_t) query.length;
		memcpy(known->text, query.bytes, query.length);
	}
	return known->label;
}

void query_labels_request_end(void)
{
	pages_free(recent, RECENT_COUNT * sizeof(*recent));
	recent = NULL;
}
