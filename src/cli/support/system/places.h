/* Where this system keeps things. */
#pragma once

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

/* What to give PHP's `extension` setting if the user names nothing, for the caller to free. */
char *places_extension(void);

/* For the caller to free, or NULL. */
char *places_absolute(const char *path);

/* In seconds from some fixed moment, or 0 if there is no such file. */
double places_modified_at(const char *path);
