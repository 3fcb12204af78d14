/* The names of the files that `run` leaves. */
#ifndef PROFILER_TOOL_RUN_OUTPUT_H
#define PROFILER_TOOL_RUN_OUTPUT_H

#include <stdbool.h>

/* Fails now, and not after a long run, if `path` cannot be written. */
void run_output_require_writable(const char *path);

/* The path for one of a command's processes, for the caller to free. */
char *run_output_path(const char *wanted, long pid, bool is_main, const char *dump_suffix);

#endif
