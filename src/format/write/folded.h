/* Writes the first metric as folded stacks, the input of flame graph tools. */
#ifndef PROFILER_FORMAT_FOLDED_WRITER_H
#define PROFILER_FORMAT_FOLDED_WRITER_H

#include "format/sink.h"
#include "profile/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void folded_write(sink *out, const profile *source);

#endif
