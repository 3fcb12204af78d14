#include "ext/naming/details/prepared_statements.h"

#include "ext/naming/function_names.h"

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
