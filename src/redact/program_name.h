/* Finds which program a command runs, and none of its arguments. Both functions append a file's name without
 * its folder, or "?" if they cannot be sure of it. Async-signal-safe. */
#pragma once

#include "base/slice.h"
#include "base/text.h"

#define PROGRAM_NAME_LONGEST 40

typedef enum {
	SHELL_POSIX,
	SHELL_WINDOWS
} shell_dialect;

void program_name_of_path(text *name, slice path);

/* The first program of a shell's command line, past assignments, `cd`, and wrappers such as `exec`. */
void program_name_of_command(text *name, slice command, shell_dialect dialect);
