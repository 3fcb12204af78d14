#include "ext/naming/details/queries.h"

#include "ext/naming/details/texts.h"
#include "base/pages.h"

/* More than a label holds, because its end is kept. */
#define SHAPE_BYTES 8192
#define RECENT_COUNT 32

typedef struct recent_query {
	/* LABEL_NONE until it is needed. */
	uint32_t label;
	sql_dialect dialect;
	/* 0 for a text that was too long to keep. */
	uint32_t length;
	uint32_t shape_length;
	char text[1012];
	char shape[LABEL_BYTES + 1];
} recent_query;

/* By hash. */
ZEND_TLS recent_query *recent;

static void shape_anew(recent_query *known, slice query, sql_dialect dialect)
{
	char buffer[SHAPE_BYTES];
	text shape = TEXT_IN(buffer), shortened = TEXT_IN(known->shape);

	sql_shape_append(&shape, query, dialect);
	label_shorten(&shortened, (slice){shape.bytes, shape.length});
	known->shape_length = (uint32_t) shortened.length;
	known->label = LABEL_NONE;
	known->dialect = dialect;
	known->length = query.length <= sizeof(known->text) ? (uint32_t) query.length : 0;
	memcpy(known->text, query.bytes, known->length);
}

static recent_query *look_up(slice query, sql_dialect dialect)
{
	if (!query.length || (!recent && !(recent = pages_alloc(RECENT_COUNT * sizeof(*recent))))) {
		return NULL;
	}

	recent_query *known =
		&recent[hash_bytes(query.bytes, MIN(query.length, sizeof(known->text))) % RECENT_COUNT];
	if (known->dialect != dialect || !slice_equals((slice){known->text, known->length}, query)) {
		shape_anew(known, query, dialect);
	}
	return known;
}

slice query_shape(slice query, sql_dialect dialect)
{
	const recent_query *known = look_up(query, dialect);

	return known ? (slice){known->shape, known->shape_length} : slice_of("");
}

uint32_t query_label(slice query, sql_dialect dialect)
{
	recent_query *known = look_up(query, dialect);

	if (known && known->label == LABEL_NONE) {
		known->label = label_table_add(DETAIL_SQL, (slice){known->shape, known->shape_length});
	}
	return known ? known->label : LABEL_NONE;
}

void query_labels_forget(void)
{
	pages_free(recent, RECENT_COUNT * sizeof(*recent));
	recent = NULL;
}
