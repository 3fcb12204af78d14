#include "format/read/cachegrind/names.h"

#include "format/read/scan.h"
#include "format/read/unescape.h"

typedef struct function_key {
	uint32_t name;
	uint32_t file;
	uint32_t object;
} function_key;

void cachegrind_names_init(cachegrind_names *names, const cachegrind_header *header)
{
	*names = (cachegrind_names){.header = header,
		.keys = VECTOR_OF(function_key),
		.php_functions = VECTOR_OF(uint32_t),
		.scratch = VECTOR_OF(char)};
	name_intake_init(&names->intake, header->in, &header->loaded->symbols);
	for (int kind = 0; kind < NAME_KINDS; kind++) {
		names->ids[kind].small = VECTOR_OF(cachegrind_name);
		names->ids[kind].entries = VECTOR_OF(cachegrind_name);
	}
}

void cachegrind_names_free(cachegrind_names *names)
{
	name_intake_free(&names->intake);
	for (int kind = 0; kind < NAME_KINDS; kind++) {
		vector_free(&names->ids[kind].small);
		vector_free(&names->ids[kind].entries);
		hash_index_free(&names->ids[kind].index);
	}
	vector_free(&names->keys);
	hash_index_free(&names->key_index);
	vector_free(&names->php_functions);
	vector_free(&names->scratch);
}

/* Each step can be undone, so no two ids share a hash, and the tables need not hold the ids. */
static uint32_t hash_id(uint32_t id)
{
	id *= UINT32_C(0x9e3779b1);
	return id ^ id >> 16;
}

static cachegrind_name *find_large_id(const id_table *table, uint32_t id)
{
	hash_probe probe = hash_index_probe(&table->index, hash_id(id));
	uint32_t entry;

	return hash_probe_next(&probe, &entry) ? &VECTOR_ITEMS(&table->entries, cachegrind_name)[entry] : NULL;
}

static const char *define_small_id(vector *small, uint32_t id, cachegrind_name name)
{
	while (small->count <= id) {
		if (!vector_append(small, &(cachegrind_name){.id = SYMBOL_NONE}, 1)) {
			return "out of memory";
		}
	}
	VECTOR_ITEMS(small, cachegrind_name)[id] = name;
	return NULL;
}

/* Each part of a file may define an id anew. */
static const char *define_id(id_table *table, uint32_t id, cachegrind_name name)
{
	if (id < SMALL_IDS) {
		return define_small_id(&table->small, id, name);
	}

	cachegrind_name *known = find_large_id(table, id);
	if (known) {
		*known = name;
		return NULL;
	}
	if (table->entries.count == READ_MAX_NAMES) {
		return "the file defines more ids than the limit allows";
	}
	if (!vector_append(&table->entries, &name, 1) ||
		!hash_index_add(&table->index, hash_id(id), table->entries.count - 1)) {
		return "out of memory";
	}
	return NULL;
}

static bool is_php(const cachegrind_names *names)
{
	return names->header->dialect == DIALECT_OURS || names->header->dialect == DIALECT_XDEBUG;
}

static const char *add_name(cachegrind_names *names, name_kind kind, slice value, cachegrind_name *name)
{
	slice whole = value;

	if (kind == NAME_FUNCTION && (names->header->has_copies || !is_php(names))) {
		value = without_copy_number(value);
	}
	name->is_nested = value.length < whole.length && !names->header->has_copies;
	if (names->header->dialect == DIALECT_OURS && !unescape(&value, CACHEGRIND_RESERVED, &names->scratch)) {
		return "out of memory";
	}
	name->id = kind == NAME_FILE ? name_intake_file(&names->intake, value)
								 : name_intake_string(&names->intake, value);
	return name->id == SYMBOL_NONE ? "the name cannot be kept" : NULL;
}

const char *cachegrind_names_read(cachegrind_names *names, name_kind kind, slice value, cachegrind_name *name)
{
	uint64_t id;

	scan_blanks(&value);
	/* "(below main)" is a name. */
	if (value.length < 2 || value.bytes[0] != '(' || !scan_is_digit(value.bytes[1])) {
		return add_name(names, kind, scan_trimmed(value), name);
	}
	scan_skip(&value, 1);
	if (!scan_number(&value, &id) || id > READ_MAX_ID) {
		return "the id is above the limit of 2^32 - 1";
	}
	if (!scan_literal(&value, ")")) {
		return "the id lacks its closing bracket";
	}
	scan_blanks(&value);
	if (value.length) {
		const char *cause = add_name(names, kind, scan_trimmed(value), name);

		return cause ? cause : define_id(&names->ids[kind], (uint32_t) id, *name);
	}

	const cachegrind_name *known = id < SMALL_IDS ? cachegrind_names_small_id(names, kind, id)
												  : find_large_id(&names->ids[kind], (uint32_t) id);
	if (!known) {
		return "the id has not been defined";
	}
	*name = *known;
	return NULL;
}

static uint32_t add_function(cachegrind_names *names, function_key key, uint32_t hash)
{
	uint32_t file = key.file != SYMBOL_NONE ? key.file : name_intake_file(&names->intake, slice_of(""));
	uint32_t function = name_intake_function(&names->intake, key.name, file);

	if (function != SYMBOL_NONE &&
		(!vector_append(&names->keys, &key, 1) || !hash_index_add(&names->key_index, hash, function))) {
		input_fail(names->header->in, "out of memory");
		return SYMBOL_NONE;
	}
	return function;
}

static uint32_t add_php_function(cachegrind_names *names, function_key key, uint32_t hash)
{
	vector *known = &names->php_functions;

	if (key.name >= known->count && !vector_extend_zeroed(known, (size_t) key.name + 1 - known->count)) {
		input_fail(names->header->in, "out of memory");
		return SYMBOL_NONE;
	}

	uint32_t function = add_function(names, key, hash);
	VECTOR_ITEMS(known, uint32_t)[key.name] = function + 1;
	return function;
}

uint32_t cachegrind_names_search(cachegrind_names *names, uint32_t name, uint32_t file, uint32_t object)
{
	function_key key = {name, file, object};
	uint32_t hash = hash_pair((uint64_t) key.file << 32 | key.object, name), function;

	for (hash_probe probe = hash_index_probe(&names->key_index, hash); hash_probe_next(&probe, &function);) {
		const function_key *known = &VECTOR_ITEMS(&names->keys, function_key)[function];

		if (known->name == name && known->file == key.file && known->object == key.object) {
			return function;
		}
	}
	return is_php(names) ? add_php_function(names, key, hash) : add_function(names, key, hash);
}

uint32_t cachegrind_names_root(cachegrind_names *names)
{
	static const symbol_kind roots[] = {SYMBOL_MAIN, SYMBOL_ROOT};

	/* A file that was converted from one without {main} has the made-up root already. */
	for (size_t i = 0; i < sizeof(roots) / sizeof(roots[0]); i++) {
		for (uint32_t function = 0; function < names->keys.count; function++) {
			if (name_is_the(names->intake.symbols, function, roots[i])) {
				return function;
			}
		}
	}

	uint32_t name = name_intake_string(&names->intake, slice_of(symbol_fixed_names[SYMBOL_ROOT]));
	return name == SYMBOL_NONE ? SYMBOL_NONE
							   : cachegrind_names_function(names, name, SYMBOL_NONE, SYMBOL_NONE);
}
