/* Resolves the names in a cachegrind file, which may be given as "name", "(id) name" or "(id)". */
#ifndef PROFILER_FORMAT_READ_CACHEGRIND_NAMES_H
#define PROFILER_FORMAT_READ_CACHEGRIND_NAMES_H

#include "format/read/cachegrind_header.h"
#include "format/read/name_intake.h"

typedef enum {
	NAME_FILE,
	NAME_FUNCTION,
	NAME_OBJECT,
	NAME_KINDS
} name_kind;

typedef struct cachegrind_name {
	/* A file of the symbol table, or else a string of the name_intake. SYMBOL_NONE if there is no name. */
	uint32_t id;
	/* Whether it had Callgrind's suffix for a function that is on the stack already, as in "f'2". */
	bool is_nested;
} cachegrind_name;

typedef struct id_table {
	vector entries;
	hash_index index;
} id_table;

typedef struct cachegrind_names {
	const cachegrind_header *header;
	name_intake intake;
	id_table ids[NAME_KINDS];
	/* By function: what tells it from the others. */
	vector keys;
	hash_index key_index;
	vector scratch;
} cachegrind_names;

void cachegrind_names_init(cachegrind_names *names, const cachegrind_header *header);
void cachegrind_names_free(cachegrind_names *names);

/* Reads what follows the "=". Returns NULL, or the cause of a failure. */
const char *cachegrind_names_read(cachegrind_names *names, name_kind kind, span value, cachegrind_name *name);

/* Finds or adds a function. `file` and `object` may be SYMBOL_NONE. SYMBOL_NONE after input_fail(). */
uint32_t cachegrind_names_function(cachegrind_names *names, uint32_t name, uint32_t file, uint32_t object);

/* {main}, or else a new {root}. SYMBOL_NONE after input_fail(). */
uint32_t cachegrind_names_root(cachegrind_names *names);

#endif
