/* Writes a profile where the user wants it. */
#pragma once

#include "format/formats.h"
#include "format/read/reader.h"

/* By `name`, or if that is NULL by the ending of `path`, or else `by_default`. Fails if there is none. */
const profile_format *save_format(const char *name, const char *path, const char *by_default);

/* To stdout if `path` is NULL or "-". Gzips if the path ends in ".gz". Estimates paths if the format needs
 * them. The first fails with a message, and the second returns an errno value or 0. */
void save_profile(loaded_profile *loaded, const profile_format *format, const char *path);
int save_try(loaded_profile *loaded, const profile_format *format, const char *path);
