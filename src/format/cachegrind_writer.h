/* Writes a profile in the cachegrind dialect of Xdebug, with one block per function. docs/format.md gives the
 * reason for each of its habits. */
#ifndef PROFILER_FORMAT_CACHEGRIND_WRITER_H
#define PROFILER_FORMAT_CACHEGRIND_WRITER_H

#include "format/sink.h"
#include "profile/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void cachegrind_write(sink *out, const profile *source);

#endif
