/* Looks at files through the C library, and so independently of src/os. Paths are UTF-8. */
#ifndef PROFILER_TESTS_WITNESS_H
#define PROFILER_TESTS_WITNESS_H

#include <stdbool.h>

/* A descriptor for reading bytes, or -1. */
int witness_open(const char *path);

bool witness_file_holds(const char *path, const char *contents);
bool witness_make_folder(const char *path);

/* Hidden ones too. The folder's path must be ASCII. */
int witness_count_files(const char *folder);

#endif
