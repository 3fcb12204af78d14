/* Where a recording's file goes, by the settings. When that folder fails, the temporary folder stands in. */
#ifndef PROFILER_EXTENSION_OUTPUT_H
#define PROFILER_EXTENSION_OUTPUT_H

#include "format/destination.h"
#include "os/text.h"

typedef struct output {
	destination target;
	char spare_folder[FILE_PATH_BYTES];
} output;

void output_startup(void);

/* The absolute path that a value of profiler.output_dir stands for. */
void output_resolve_folder(char folder[FILE_PATH_BYTES], const char *output_dir);

/* Both return whether there is a file, and may add a sentence for the log to `problem` either way. */

/* Chooses `target.path`. `policy` applies to a name that the user has set. After success, output_release()
 * must follow. */
bool output_plan(output *out, name_policy policy, text *problem);

/* Async-signal-safe. Writing again replaces the file. */
bool output_write(output *out, const profile *source, text *problem);

/* Async-signal-safe. Writes a further file beside the planned one, under a tagged name. */
bool output_write_extra(output *out, const profile *source, text *problem);

void output_release(output *out);

#endif
