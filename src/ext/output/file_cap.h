/* profiler.max_files: keeps a busy server from filling its disk with profiles. */
#pragma once

#include <stdbool.h>

/* Whether one more file may go into `folder`; if so, counts it. Logs once each time that a folder fills up.
 */
bool file_cap_admits(const char *folder);
