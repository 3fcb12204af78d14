/* Where this system keeps things. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#define PLACES_LIST_SEPARATOR ";"
#define PLACES_PROGRAM_ENDING ".exe"
#define PLACES_TEMPORARY_VARIABLE "TMP"
#else
#define PLACES_LIST_SEPARATOR ":"
#define PLACES_PROGRAM_ENDING ""
#define PLACES_TEMPORARY_VARIABLE "TMPDIR"
#endif

const char *places_temporary_folder(void);

/* Other temporary folders, in case that one will not do. The list ends with NULL. */
const char *const *places_spare_folders(void);

/* This program, for the caller to free; or NULL. */
char *places_own_path(void);

/* What to give PHP's `extension` setting if the user names nothing, for the caller to free. */
char *places_extension(void);

/* For the caller to free, or NULL. */
char *places_absolute(const char *path);

/* In seconds from some fixed moment, or 0 if there is no such file. */
double places_modified_at(const char *path);

/* Opens a regular file for reading, and says when it was written, since 1970. Otherwise it returns -1, with
 * EISDIR for a folder and ELOOP for a link, a pipe or a device. */
int places_open_plain_file(const char *path, uint64_t *written_us);

/* The user's folder for what programs remember, with a separator at its end, for the caller to free; or NULL.
 * With `creates`, it is made if need be. */
char *places_state_folder(bool creates);
