/* A source file without what a report must not hold: the functions that did not run, and the strings,
 * comments and markup of the code outside functions. An ellipsis stands for each. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

typedef struct shareable_line {
	/* Within the file's `text`. */
	uint32_t start, length;
	/* Where the functions end that start on this line and ran, or 0. */
	uint32_t function_end;
	/* Whether nothing but a part of an omission stood here. */
	bool is_omitted;
} shareable_line;

typedef struct shareable_file {
	vector text;
	/* By number, from 1. */
	shareable_line *lines;
	/* 0 if the file cannot be read. */
	uint32_t line_count;
	/* See source_changes.h. */
	const char *change;
} shareable_file;

shareable_file shareable_file_read(const view *shown, uint32_t file, const options *given);
void shareable_file_free(shareable_file *self);

/* Whether it stands for a whole file or an eval(). */
static inline bool is_top_level(const function_symbol *symbol)
{
	return symbol->kind != SYMBOL_FUNCTION && symbol->kind != SYMBOL_CLOSURE;
}
