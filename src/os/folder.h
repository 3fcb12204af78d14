/* Counts what a folder holds. Not async-signal-safe. */
#ifndef PROFILER_OS_FOLDER_H
#define PROFILER_OS_FOLDER_H

#include <stdint.h>

/* Stops at `enough`. 0 for a folder that cannot be listed. */
int64_t folder_count_entries(const char *folder, int64_t enough);

#endif
