/* The report: one HTML file that holds its script, its style and the data. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

/* Writes the report on `shown`, compared with `before` unless that is NULL, and says where. A `path` of "-"
 * is stdout, and NULL a new file in the temporary folder. Both views get paths. If the file cannot be
 * written, says why and returns false. */
bool page_write(const char *path, view *shown, view *before, const options *given);
