/* A source file in memory, by lines. */
#pragma once

#include "model/symbols.h"
#include <stdio.h>

typedef struct source_text {
	vector bytes;
	/* Where each line starts, and then where the last one ends. */
	vector starts;
} source_text;

/* Reads and closes `file`. With NULL, there are no lines. */
source_text source_text_read(FILE *file);
void source_text_free(source_text *self);

static inline uint32_t source_text_line_count(const source_text *self)
{
	return self->starts.count ? self->starts.count - 1 : 0;
}

/* From 1, without its ending. */
slice source_text_line(const source_text *self, uint32_t number);
