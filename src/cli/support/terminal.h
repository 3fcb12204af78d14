/* Prints users' text safely, and fits output to a terminal. */
#pragma once

#include "model/symbols.h"
#include <stdio.h>

/* Control characters and invalid UTF-8 become %XX. */
void terminal_text(FILE *out, slice text);

/* The same, cut in the middle to fit the line, of which `used` columns are taken. Nothing is cut in a pipe.
 */
void terminal_fit(FILE *out, slice text, int used);

/* These return an escape sequence, or "" in a pipe and under NO_COLOR. */
const char *terminal_bold(FILE *out);
const char *terminal_faint(FILE *out);
const char *terminal_plain(FILE *out);

/* A read_progress that draws a bar on stderr, if that is a terminal and the read is long. */
void terminal_progress(uint64_t done_bytes, uint64_t total_bytes);
void terminal_progress_end(void);
