/* Nearly all of a large file is a few kinds of line in their plainest spelling. This reads those with far
 * less work than cachegrind_reader.c, to the same effect. */
#pragma once

#include "format/read/cachegrind/blocks.h"

/* Stops at the first line that is not plain; or at one that fails, which it gives as `line` with the cause.
 */
const char *cachegrind_read_plain_lines(cachegrind_reader *reader, input_cursor *at, slice *line);
