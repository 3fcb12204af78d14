/* Resolves the names in a cachegrind file, which may be given as "name", "(id) name" or "(id)". */
#pragma once

#include "format/read/cachegrind/header.h"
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

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* So that no input spends its time filling the table. */
#define SMALL_IDS UINT32_C(256)
#else
#define SMALL_IDS (UINT32_C(1) << 20)
#endif

typedef struct id_table {
	/* By id, below SMALL_IDS. Writers count from 1. */
	vector small;
	/* The others. */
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
	/* By name: the function, plus one. In PHP a name is enough, and old versions of Xdebug give no file for a
	 * callee. */
	vector php_functions;
	vector scratch;
} cachegrind_names;

void cachegrind_names_init(cachegrind_names *names, const cachegrind_header *header);
void cachegrind_names_free(cachegrind_names *names);

/* Reads what follows the "=". Returns NULL, or the cause of a failure. */
const char *cachegrind_names_read(
	cachegrind_names *names, name_kind kind, slice value, cachegrind_name *name);

/* NULL unless the id is both small and defined. */
static inline const cachegrind_name *cachegrind_names_small_id(
	const cachegrind_names *names, name_kind kind, uint64_t id)
{
	const vector *small = &names->ids[kind].small;
	const cachegrind_name *all = VECTOR_ITEMS(small, cachegrind_name);

	return id < small->count && all[id].id != SYMBOL_NONE ? &all[id] : NULL;
}

uint32_t cachegrind_names_search(cachegrind_names *names, uint32_t name, uint32_t file, uint32_t object);

/* Finds or adds a function. `file` and `object` may be SYMBOL_NONE. SYMBOL_NONE after input_fail(). */
static inline uint32_t cachegrind_names_function(
	cachegrind_names *names, uint32_t name, uint32_t file, uint32_t object)
{
	const uint32_t *known = VECTOR_ITEMS(&names->php_functions, uint32_t);

	return name < names->php_functions.count && known[name]
		? known[name] - 1
		: cachegrind_names_search(names, name, file, object);
}

/* {main}, or else a new {root}. SYMBOL_NONE after input_fail(). */
uint32_t cachegrind_names_root(cachegrind_names *names);
