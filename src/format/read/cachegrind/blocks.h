/* What the lines of a cachegrind file mean, however they are spelt: the state that its two parsers share, and
 * how costs enter the graph. A function that returns a string gives NULL, or the cause of a failure. */
#pragma once

#include "format/read/cachegrind/graph.h"
#include "format/read/cachegrind/names.h"

/* The names that the lines so far have set. */
typedef struct place {
	cachegrind_name object;
	cachegrind_name file;
	cachegrind_name function;
} place;

static const place nowhere = {{.id = SYMBOL_NONE}, {.id = SYMBOL_NONE}, {.id = SYMBOL_NONE}};

typedef struct cachegrind_reader {
	input *in;
	symbol_table *symbols;
	cachegrind_header header;
	cachegrind_names names;
	cachegrind_graph graph;

	place current;
	/* Differs from `current.file` in inlined code. */
	cachegrind_name source_file;
	uint64_t positions[CACHEGRIND_MAX_POSITIONS];
	/* The function of the open block, from its first cost line on. */
	uint32_t function;
	uint32_t function_file;
	bool has_lines;

	place called;
	/* Set between a "calls=" and its cost line. */
	bool in_call;
	uint64_t calls;
	call_nesting nesting;
	bool lacks_counts;
} cachegrind_reader;

static inline const char *open_block(cachegrind_reader *reader)
{
	const place *at = &reader->current;

	if (at->function.id == SYMBOL_NONE) {
		return "costs come before the first fn= line";
	}
	reader->function = cachegrind_names_function(&reader->names, at->function.id, at->file.id, at->object.id);
	if (reader->function == SYMBOL_NONE) {
		return "the function cannot be kept";
	}
	reader->function_file = at->file.id;
	/* For a builtin, Xdebug gives the line of the caller. */
	reader->has_lines = reader->header.line_position != COLUMN_UNUSED &&
		!(reader->header.dialect == DIALECT_XDEBUG && at->file.id != SYMBOL_NONE &&
			slice_is(symbols_file_name(reader->symbols, at->file.id), SYMBOL_INTERNAL_FILE));
	return NULL;
}

static inline const char *end_block(cachegrind_reader *reader, bool may_be_cut)
{
	uint32_t function = reader->function;

	reader->function = SYMBOL_NONE;
	return function == SYMBOL_NONE ? NULL : cachegrind_graph_end_block(&reader->graph, function, may_be_cut);
}

/* 0 if the position is not a line of the function's own file. */
static inline uint32_t current_line(const cachegrind_reader *reader)
{
	if (!reader->has_lines || reader->source_file.id != reader->function_file) {
		return 0;
	}

	uint64_t line = reader->positions[reader->header.line_position];
	return line <= UINT32_MAX ? (uint32_t) line : 0;
}

/* A function's first cost is on the line that declares it, but our files put the costs of lines first. */
static inline void note_declaration(cachegrind_reader *reader, uint32_t line)
{
	function_symbol *symbol = symbols_function(reader->symbols, reader->function);

	if (line && (!symbol->line || (line < symbol->line && reader->header.dialect == DIALECT_OURS))) {
		symbol->line = line;
		symbol->file = reader->function_file == SYMBOL_NONE ? symbol->file : reader->function_file;
	}
}

static inline const char *end_call(cachegrind_reader *reader, uint32_t line, const uint64_t *costs)
{
	place called = reader->called;
	uint32_t callee = cachegrind_names_function(&reader->names, called.function.id,
		called.file.id != SYMBOL_NONE ? called.file.id : reader->source_file.id,
		called.object.id != SYMBOL_NONE ? called.object.id : reader->current.object.id);

	reader->in_call = false;
	reader->called.file = reader->called.object = nowhere.file;
	if (callee == SYMBOL_NONE) {
		return "the function cannot be kept";
	}

	call_site site = call_site_of(callee, line);
	const char *cause =
		cachegrind_graph_add_call(&reader->graph, reader->function, site, reader->calls, costs);
	if (cause || (!called.function.is_nested && reader->nesting == CALL_OUTERMOST)) {
		return cause;
	}
	cause = cachegrind_graph_mark_nested(&reader->graph, reader->function, site, reader->nesting, costs);
	reader->nesting = CALL_OUTERMOST;
	return cause;
}

static inline const char *add_costs(cachegrind_reader *reader, const uint64_t *costs)
{
	const char *cause = reader->function == SYMBOL_NONE ? open_block(reader) : NULL;

	if (cause) {
		return cause;
	}

	uint32_t line = current_line(reader);
	if (reader->in_call) {
		return end_call(reader, line, costs);
	}
	line = reader->header.is_early_xdebug ? 0 : line;
	note_declaration(reader, line);
	return cachegrind_graph_add_self(&reader->graph, reader->function, line, costs);
}

static inline const char *leave_function(cachegrind_reader *reader)
{
	reader->source_file = reader->current.file;
	reader->called = nowhere;
	return end_block(reader, false);
}
