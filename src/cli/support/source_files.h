/* Opens the source files that a profile names. */
#pragma once

#include "cli/support/options.h"
#include <stdio.h>

/* After --source-map, for the caller to free. */
char *source_files_locate(const options *given, const char *path);

/* NULL, with errno set, for anything but a regular file: a profile from elsewhere could name a device or a
 * pipe. With --source-root, also for what lies elsewhere once links are followed. */
FILE *source_files_open(const options *given, const char *path);
