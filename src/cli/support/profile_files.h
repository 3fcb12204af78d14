/* Finds, reads and writes the files that the commands work on. Each fails with a message. */
#pragma once

#include "format/formats.h"
#include "format/read/reader.h"

/* "-" is stdin. Warns of a file that is cut off. */
void profile_files_read(loaded_profile *loaded, const char *path);

/* The file that is given; or the newest with a profile's name in that folder, or for NULL in the working and
 * the temporary folder. For the caller to free. */
char *profile_files_choose(const char *given);

/* Adds the path, or for a folder those of its files in order, to a vector of strings for
 * profile_files_free(). */
void profile_files_expand(vector *paths, const char *path);
void profile_files_free(vector *paths);

/* By `name`, or if that is NULL by the ending of `path`, or else `by_default`. */
const profile_format *profile_files_format(const char *name, const char *path, const char *by_default);

/* To stdout if `path` is NULL or "-". Gzips if the path ends in ".gz". Estimates paths if the format needs
 * them. */
void profile_files_write(loaded_profile *loaded, const profile_format *format, const char *path);

/* The same, but returns an errno value, or 0, in place of failing. */
int profile_files_try_write(loaded_profile *loaded, const profile_format *format, const char *path);
