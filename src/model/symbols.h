/* The functions and source files that profiles refer to, by dense ids from 0.
 *
 * A function is described by its parts. The table spells them once, as Xdebug does, into the name that
 * writers and renderers show; format/read/names.h takes such a name apart again. Nothing else looks inside
 * one. Text is kept as the bytes that it came as, and each writer escapes what its format cannot hold. */
#pragma once

#include "base/string_set.h"

#define SYMBOL_NONE UINT32_MAX

/* The file of built-ins, and of the frames that stand for no function. */
#define SYMBOL_INTERNAL_FILE "php:internal"
#define SYMBOL_BUILT_IN_PREFIX "php::"
/* Of the class of a Twig template. The template's name follows, or its hash. */
#define SYMBOL_TWIG_PREFIX "__TwigTemplate_"

typedef enum {
	SYMBOL_FUNCTION,
	SYMBOL_BUILT_IN,
	SYMBOL_CLOSURE,
	SYMBOL_INCLUDE,
	/* Stands for all the functions of a library. */
	SYMBOL_PACKAGE,
	/* Each of the rest has one name: see symbol_fixed_names. */
	SYMBOL_MAIN,
	/* Made up by a reader, for a file without {main}. */
	SYMBOL_ROOT,
	SYMBOL_EVAL,
	SYMBOL_FIBER,
	SYMBOL_SHORTENED,
	SYMBOL_GC,
	SYMBOL_COMPILE,
	SYMBOL_SPAN,
	SYMBOL_KIND_COUNT
} symbol_kind;

extern const char *const symbol_fixed_names[SYMBOL_KIND_COUNT];

/* What tells some calls of a function from its others. */
typedef enum {
	DETAIL_NONE,
	DETAIL_SQL,
	DETAIL_HTTP,
	DETAIL_HOOK,
	DETAIL_CACHE,
	DETAIL_PROCESS,
	/* From profiler.detail_functions. A file of names does not tell it from a hook. */
	DETAIL_ARGUMENT,
	DETAIL_SPAN,
	/* Stands for all that came past the limit. Its text is DETAIL_OVERFLOW_TEXT. */
	DETAIL_OVERFLOW,
	DETAIL_KIND_COUNT
} detail_kind;

#define DETAIL_OVERFLOW_TEXT "{too many labels}"

/* A line of 0 is unknown, and is not spelt. */
typedef struct line_range {
	uint32_t first;
	uint32_t last;
} line_range;

typedef struct symbol_parts {
	symbol_kind kind;
	/* Empty for a function. For an anonymous class, its file. */
	slice class_name;
	bool class_is_anonymous;
	line_range class_lines;
	bool has_object;
	/* For a closure its namespace, and for an include its keyword. */
	slice name;
	/* Where a closure stands, what is included, or where call_user_func() is called. */
	slice place;
	line_range lines;
	/* 0, or from 2 its number among the functions of one name. */
	uint32_t namesake;
	detail_kind detail_kind;
	slice detail;
} symbol_parts;

typedef struct function_symbol {
	uint32_t file;
	uint32_t line;
	/* Separates functions that nothing else does, such as two closures on one line. */
	uint32_t ordinal;
	uint8_t kind;
	uint8_t detail_kind;

	/* The rest is for symbols_parts(). */
	bool class_is_anonymous : 1, has_object : 1, is_transient : 1;
	uint32_t namesake;
	line_range class_lines, lines;
	text_range spelling;
	/* Of the spelling, without a "#2" that the table added. */
	uint32_t given_length;
	/* Within the spelling. */
	text_range class_name, name, place, detail;
} function_symbol;

typedef struct symbol_table {
	string_set files;
	vector functions;
	hash_index function_index;
	vector spellings;
	vector scratch;
	vector transient_spellings;
	/* The ids that have served transient functions. The first `transient_count` are in use. */
	vector transient_ids;
	uint32_t transient_count;
} symbol_table;

void symbols_init(symbol_table *symbols);
void symbols_free(symbol_table *symbols);

/* These return the id, adding the function if it is new, or SYMBOL_NONE if memory has run out or `file` is
 * SYMBOL_NONE. Two functions are the same if their names and the three numbers are. Viewers go by name, so
 * the second function of a name is spelt "name#2", and so on. */
uint32_t symbols_add(
	symbol_table *symbols, const symbol_parts *parts, uint32_t file, uint32_t line, uint32_t ordinal);
/* For what has no source. */
uint32_t symbols_add_internal(symbol_table *symbols, const symbol_parts *parts);

/* Adds a function that lasts only until symbols_drop_transients(), after which its id is used again. It
 * stands where `original` does. The caller sees to it that the name is new. */
uint32_t symbols_add_transient(symbol_table *symbols, const symbol_parts *parts, uint32_t original);
void symbols_drop_transients(symbol_table *symbols);

/* Adds the name for these parts to a vector of chars. False if memory has run out. */
bool symbol_spell(vector *name, const symbol_parts *parts);

/* Its slices, like the names below, are valid until the next symbol is added. */
symbol_parts symbols_parts(const symbol_table *symbols, uint32_t function);

static inline uint32_t symbols_add_file(symbol_table *symbols, slice path)
{
	return string_set_add(&symbols->files, path);
}

static inline function_symbol *symbols_function(const symbol_table *symbols, uint32_t function)
{
	return &VECTOR_ITEMS(&symbols->functions, function_symbol)[function];
}

/* Both end in a NUL. */
static inline slice symbols_function_name(const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	const vector *spellings = symbol->is_transient ? &symbols->transient_spellings : &symbols->spellings;

	return (slice){spellings->items + symbol->spelling.offset, symbol->spelling.length};
}

static inline slice symbols_file_name(const symbol_table *symbols, uint32_t file)
{
	return string_set_at(&symbols->files, file);
}

static inline slice symbols_file_of(const symbol_table *symbols, uint32_t function)
{
	return symbols_file_name(symbols, symbols_function(symbols, function)->file);
}

static inline slice symbols_name_without_detail(const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	slice name = symbols_function_name(symbols, function);

	return (slice){name.bytes, symbol->detail_kind ? symbol->detail.offset - 1 : name.length};
}
