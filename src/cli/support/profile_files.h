/* Finds the files that the commands work on. Each fails with a message. */
#pragma once

#include "base/vector.h"

/* The file that is given; or the newest profile in that folder; or for NULL, the newest with a profile's name
 * in the working and the temporary folder. For the caller to free. */
char *profile_files_choose(const char *given);

/* Adds the path, or for a folder those of its files in order, to a vector of strings for
 * profile_files_free(). */
void profile_files_expand(vector *paths, const char *path);
void profile_files_free(vector *paths);

/* Whether a file's name starts or ends as that of a profile does. */
bool profile_files_is_named(const char *name);
/* A file that is still being written has a hidden name. Heap snapshots are passed over too. */
bool profile_files_is_visible(const char *name);

/* By its name. They lie among the profiles, and are none. */
bool profile_files_is_heap_snapshot(const char *name);
