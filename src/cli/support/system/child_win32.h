/* What child_win32.c shares with service_win32.c. */
#pragma once

#include "cli/support/system/child.h"

#include <windows.h>

/* With `output` NULL, it has our input and output. `flags` are those of CreateProcess(). Returns 0 or an
 * errno value. */
int child_start(const vector *arguments, const char *output, DWORD flags, PROCESS_INFORMATION *process);
