/* Adds the names from a file to symbol tables, within the limits of read_limits.h. */
#pragma once

#include "format/read/input.h"

typedef struct name_intake {
	input *in;
	symbol_table *symbols;
	/* Names that need only an id. */
	string_set strings;
	/* How many functions the symbol table holds under each hash. */
	vector namesakes;
	hash_index namesake_index;
	uint64_t namesake_pairs;
} name_intake;

void name_intake_init(name_intake *names, input *in, symbol_table *symbols);
void name_intake_free(name_intake *names);

/* Each returns an id, or SYMBOL_NONE after input_fail(). */
uint32_t name_intake_string(name_intake *names, slice name);
uint32_t name_intake_file(name_intake *names, slice path);
/* Always adds a function, whose line is 0. */
uint32_t name_intake_function(name_intake *names, uint32_t name_string, uint32_t file);

/* For a function whose parts are known, and spell `name`. It may be there already: see symbols_add(). */
uint32_t name_intake_parts(name_intake *names, slice name, const symbol_parts *parts, uint32_t file,
	uint32_t line, uint32_t ordinal);

static inline slice name_intake_text(const name_intake *names, uint32_t string)
{
	return string_set_at(&names->strings, string);
}

/* Whether it is `kind`, which has a fixed name, and the first of that name. */
static inline bool name_is_the(const symbol_table *symbols, uint32_t function, symbol_kind kind)
{
	const function_symbol *symbol = symbols_function(symbols, function);

	return symbol->kind == kind && !symbol->namesake && !symbol->detail_kind;
}
