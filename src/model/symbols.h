/* The functions and source files that profiles refer to, by dense ids from 0.
 *
 * Names are kept as the bytes that they came as; each writer escapes what its format cannot hold. */
#pragma once

#include "base/hash_index.h"
#include "base/slice.h"
#include "base/vector.h"

#define SYMBOL_NONE UINT32_MAX

/* The file of built-ins, and of the frames that stand for no function. */
#define SYMBOL_INTERNAL_FILE "php:internal"
#define SYMBOL_FIBER "{fiber}"
#define SYMBOL_SHORTENED "{shortened}"
#define SYMBOL_GC "{gc}"
#define SYMBOL_COMPILE "{compile}"
/* A space and the user's name follow. */
#define SYMBOL_SPAN "{span}"
/* Follows a function's name and a space, in place of a label. */
#define SYMBOL_TOO_MANY_LABELS "{too many labels}"

typedef struct stored_name {
	uint32_t offset;
	uint32_t length;
} stored_name;

typedef struct function_symbol {
	stored_name name;
	/* Of the name as it was given, without the "#2" that made it unique. */
	uint32_t given_length;
	uint32_t file;
	uint32_t line;
	uint32_t ordinal;
	bool is_transient;
} function_symbol;

typedef struct symbol_table {
	vector text;
	vector files;
	vector functions;
	hash_index file_index;
	hash_index function_index;
	vector transient_text;
	/* The ids that have served transient functions. The first `transient_count` are in use. */
	vector transient_ids;
	uint32_t transient_count;
} symbol_table;

void symbols_init(symbol_table *symbols);
void symbols_free(symbol_table *symbols);

/* Both return the id, adding the symbol if it is new, or SYMBOL_NONE if memory has run out. The text must not
 * lie in the table itself.
 *
 * Two functions are the same if all four values are; `ordinal` separates those that nothing else does.
 * Viewers go by name, so the second function of a name is called "name#2", and so on. A `file` of SYMBOL_NONE
 * gives SYMBOL_NONE. */
uint32_t symbols_add_file(symbol_table *symbols, slice path);
uint32_t symbols_add_function(
	symbol_table *symbols, slice name, uint32_t file, uint32_t line, uint32_t ordinal);

/* Adds a function that lasts only until symbols_drop_transients(), after which its id is used again. It
 * stands where `original` does. The caller sees to it that the name is new. */
uint32_t symbols_add_transient(symbol_table *symbols, slice name, uint32_t original);
void symbols_drop_transients(symbol_table *symbols);

static inline function_symbol *symbols_function(const symbol_table *symbols, uint32_t function)
{
	return &VECTOR_ITEMS(&symbols->functions, function_symbol)[function];
}

/* Names end in a NUL, and are valid until the next symbol is added. */
static inline slice symbols_function_name(const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	const vector *names = symbol->is_transient ? &symbols->transient_text : &symbols->text;

	return (slice){names->items + symbol->name.offset, symbol->name.length};
}

static inline slice symbols_file_name(const symbol_table *symbols, uint32_t file)
{
	stored_name name = VECTOR_ITEMS(&symbols->files, stored_name)[file];

	return (slice){symbols->text.items + name.offset, name.length};
}
