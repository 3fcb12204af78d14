/* Where a recording's files go, by the settings. When that folder fails, the temporary folder stands in. */
#pragma once

#include "base/text.h"
#include "format/write/destination.h"

typedef struct output_file {
	destination target;
	const profile_format *format;
} output_file;

typedef struct output {
	/* In the first of profiler.format: the file that the program is told of. */
	output_file first;
	/* An output_file for each further format. They are too large to keep room for. */
	vector further;
	/* Under open_basedir, a script has no say in the place or the name of a file that goes there. */
	char spare_folder[FILE_PATH_BYTES];
	bool spare_needs_plain_name;
} output;

void output_request_start(void);

/* A recording has written its file for good, so the request's later ones must not replace it. */
void output_note_finished(void);

/* These return whether there is a first file, and may add a sentence for the log to `problem` either way. */

/* Chooses the paths. After success, output_release() must follow. */
bool output_plan(output *out, text *problem);

/* Async-signal-safe. Writing again replaces the files. */
bool output_write(output *out, const profile *source, text *problem);

/* Async-signal-safe. Writes a further file beside each planned one, under a tagged name. */
bool output_write_extra(output *out, const profile *source, text *problem);

/* As destination_owner, for all the files. */
typedef struct output_owner {
	output *(*begin_publishing)(void *context);
	void (*end_publishing)(void *context);
	void *context;
} output_owner;

/* On another thread: replaces the owner's files, going by a copy of its output. It has no fallback. */
void output_write_for(output *copy, const profile *source, const output_owner *owner, text *problem);

/* For a copy, whose original keeps them. */
void output_drop_claims(output *copy);

void output_release(output *out);

/* Writes a file that is no profile into the same folder, under `name` with a tag, and sets `path`. */
bool output_write_other(
	const char *name, content_writer *write, const void *source, char path[FILE_PATH_BYTES], text *problem);
