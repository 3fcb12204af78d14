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

/* Writes it and says where, with a remark unless that is NULL. A `path` of "-" is stdout, and NULL a new file
 * in the temporary folder. If the file cannot be written, says why and returns false. */
bool document_save(const char *path, const document *page, void *data, const char *(*remark)(void *data));
