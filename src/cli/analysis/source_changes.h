/* Notices when a source file is no longer what was profiled. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/source_text.h"

/* `source` has been read from `path`, for the profile's `file`. Returns words that can follow the file's
 * name, or NULL if there is no sign of a change. */
const char *source_change_of(const view *shown, uint32_t file, const char *path, const source_text *source);
