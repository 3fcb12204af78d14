/* The files that `run` leaves: their names, and what happens if one cannot be written. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

/* Fails now, and not after a long run, if `path` cannot be written. */
void run_output_require_writable(const char *path);

/* The path for one of a command's processes, for the caller to free. */
char *run_output_path(const char *wanted, long pid, bool is_main, const char *dump_suffix);

/* Reports the errno value, and removes what may have been written of the file. */
void run_output_give_up(const char *path, int error);

/* As page_write(), but after a failure also says how to make the report later. */
bool run_output_page(const char *path, view *shown, const options *given);
