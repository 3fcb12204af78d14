#include "extension/details/named_statements.h"

/* The server ignores the rest of a name. */
#define NAME_BYTES 63
/* Some programs make up a name for each query. With this many, we start afresh. */
#define MOST_STATEMENTS 16384

typedef struct statement_key {
	uint32_t connection;
	char name[NAME_BYTES + 1];
} statement_key;

typedef struct statement {
	statement_key key;
	uint32_t label;
} statement;

ZEND_TLS vector statements = {.item_bytes = sizeof(statement)};
ZEND_TLS hash_index statement_index;

static statement_key key_of(uint32_t connection, span name)
{
	statement_key key = {.connection = connection};

	memcpy(key.name, name.bytes, MIN(name.length, NAME_BYTES));
	return key;
}

static uint32_t hash_of(const statement_key *key)
{
	return hash_bytes((const char *) key, sizeof(*key));
}

static statement *find(const statement_key *key)
{
	uint32_t number;

	for (hash_probe probe = hash_index_probe(&statement_index, hash_of(key));
		 hash_probe_next(&probe, &number);) {
		statement *known = vector_at(&statements, number);

		if (memcmp(&known->key, key, sizeof(*key)) == 0) {
			return known;
		}
	}
	return NULL;
}

void named_statement_set(uint32_t connection, span name, uint32_t label)
{
	statement added = {key_of(connection, name), label}, *known = find(&added.key);

	if (known) {
		known->label = label;
		return;
	}
	if (statements.count == MOST_STATEMENTS) {
		vector_truncate(&statements, 0);
		hash_index_clear(&statement_index);
	}
	if (vector_append(&statements, &added, 1)) {
		hash_index_add(&statement_index, hash_of(&added.key), statements.count - 1);
	}
}

uint32_t named_statement_label(uint32_t connection, span name)
{
	statement_key key = key_of(connection, name);
	const statement *known = find(&key);

	return known ? known->label : LABEL_NONE;
}

void named_statements_forget(uint32_t connection)
{
	for (uint32_t i = 0; i < statements.count; i++) {
		statement *known = vector_at(&statements, i);

		known->label = known->key.connection == connection ? LABEL_NONE : known->label;
	}
}

void named_statements_request_end(void)
{
	vector_free(&statements);
	hash_index_free(&statement_index);
}
