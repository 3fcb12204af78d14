/* Writes speedscope's JSON, with one profile per metric. */
#ifndef PROFILER_FORMAT_SPEEDSCOPE_WRITER_H
#define PROFILER_FORMAT_SPEEDSCOPE_WRITER_H

#include "format/sink.h"
#include "profile/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void speedscope_write(sink *out, const profile *source);

#endif
