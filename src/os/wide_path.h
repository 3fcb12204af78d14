/* Paths as Windows takes them. Windows only. */
#pragma once

#include "os/file.h"

#include <wchar.h>

typedef wchar_t wide_path[FILE_PATH_BYTES];

/* Like PHP, takes text that is not UTF-8 to be in the system's code page. What cannot be converted becomes an
 * empty path, which every call refuses. */
const wchar_t *widen(wide_path wide, const char *path);
