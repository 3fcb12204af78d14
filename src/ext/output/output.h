/* Where a recording's files go, by the settings. When that folder fails, the temporary folder stands in. */
#pragma once

#include "format/write/destination.h"
#include "base/text.h"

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

void output_startup(void);
void output_request_start(void);

/* The absolute path that a value of profiler.output_dir stands for. */
void output_resolve_folder(char folder[FILE_PATH_BYTES], const char *output_dir);

/* These return whether there is a first file, and may add a sentence for the log to `problem` either way. */

/* Chooses the paths. `policy` applies to a name that the user has set. After success, output_release()
 * must follow. */
bool output_plan(output *out, name_policy policy, text *problem);

/* Async-signal-safe. Writing again replaces the files. */
bool output_write(output *out, const profile *source, text *problem);

/* Async-signal-safe. Writes a further file beside each planned one, under a tagged name. */
bool output_write_extra(output *out, const profile *source, text *problem);

void output_release(output *out);
