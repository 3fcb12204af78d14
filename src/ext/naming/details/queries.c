#include "ext/naming/details/queries.h"

#include "ext/naming/details/texts.h"
#include "base/pages.h"

/* More than a detail holds, because its end is kept. */
#define SHAPE_BYTES 8192
#define RECENT_COUNT 32

typedef struct recent_query {
	/* NO_DETAIL until it is needed. */
	uint32_t detail;
	sql_dialect dialect;
	/* 0 for a text that was too long to keep. */
	uint32_t length;
	uint32_t shape_length;
	char text[1012];
	char shape[DETAIL_BYTES + 1];
} recent_query;

/* By hash. */
ZEND_TLS recent_query *recent;

/* PostgreSQL ignores the rest of a name. */
#define NAME_BYTES 63
/* Some programs make up a name for each query. With this many, we start afresh. */
#define MOST_STATEMENTS 16384

typedef struct statement_key {
	uint32_t handle;
	char name[NAME_BYTES];
} statement_key;

/* From keys to strings. It is persistent, to stay out of the program's memory_limit. */
ZEND_TLS HashTable *shapes;

static void shape_anew(recent_query *known, slice query, sql_dialect dialect)
{
	char buffer[SHAPE_BYTES];
	text shape = TEXT_IN(buffer), shortened = TEXT_IN(known->shape);

	sql_shape_append(&shape, query, dialect);
	detail_shorten(&shortened, (slice){shape.bytes, shape.length});
	known->shape_length = (uint32_t) shortened.length;
	known->detail = NO_DETAIL;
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

uint32_t query_detail(slice query, sql_dialect dialect)
{
	recent_query *known = look_up(query, dialect);

	if (known && known->detail == NO_DETAIL) {
		known->detail = detail_texts_add(DETAIL_SQL, (slice){known->shape, known->shape_length});
	}
	return known ? known->detail : NO_DETAIL;
}

void queries_forget(void)
{
	pages_free(recent, RECENT_COUNT * sizeof(*recent));
	recent = NULL;
}

/* Returns its length. */
static size_t make_key(statement_key *key, uint32_t handle, slice name)
{
	size_t length = MIN(name.length, NAME_BYTES);

	key->handle = handle;
	memcpy(key->name, name.bytes, length);
	return sizeof(handle) + length;
}

static void free_shape(zval *shape)
{
	zend_string_release_ex(Z_PTR_P(shape), true);
}

void prepared_statement_set(uint32_t handle, slice name, slice shape)
{
	statement_key key;
	size_t length = make_key(&key, handle, name);

	if (!shapes) {
		shapes = pemalloc(sizeof(*shapes), true);
		zend_hash_init(shapes, 0, NULL, free_shape, true);
	} else if (zend_hash_num_elements(shapes) == MOST_STATEMENTS) {
		zend_hash_clean(shapes);
	}
	zend_hash_str_update_ptr(
		shapes, (const char *) &key, length, zend_string_init(shape.bytes, shape.length, true));
}

slice prepared_statement_shape(uint32_t handle, slice name)
{
	statement_key key;
	size_t length = make_key(&key, handle, name);
	const zend_string *shape = shapes ? zend_hash_str_find_ptr(shapes, (const char *) &key, length) : NULL;

	return shape ? slice_of_string(shape) : slice_of("");
}

static int remove_if_of(zval *shape, void *handle)
{
	return memcmp(ZSTR_VAL(((Bucket *) shape)->key), handle, sizeof(uint32_t)) == 0 ? ZEND_HASH_APPLY_REMOVE
																					: ZEND_HASH_APPLY_KEEP;
}

void prepared_statements_forget(uint32_t handle)
{
	if (shapes) {
		zend_hash_apply_with_argument(shapes, remove_if_of, &handle);
	}
}

void prepared_statements_request_end(void)
{
	if (shapes) {
		zend_hash_destroy(shapes);
		pefree(shapes, true);
		shapes = NULL;
	}
}
