/* An HTML file that holds its script, its style and its data. */
#pragma once

#include "base/sink.h"

#include <stdio.h>

#define DOCUMENT_MOST_STYLES 8

/* The strings but for the title are names of assets. */
typedef struct document {
	const char *title;
	const char *styles[DOCUMENT_MOST_STYLES + 1];
	const char *body;
	const char *entry;
	/* Otherwise its policy lets it load nothing at all. */
	bool asks_its_server;
	/* Writes JSON. */
	void (*write_data)(void *data, sink *out);
} document;

/* Errors stay in `file`. */
void document_write(FILE *file, const document *page, void *data);
