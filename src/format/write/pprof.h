/* Writes pprof's protocol buffer, with all that the profile holds. The sink does the gzipping. */
#ifndef PROFILER_FORMAT_PPROF_WRITER_H
#define PROFILER_FORMAT_PPROF_WRITER_H

#include "format/sink.h"
#include "profile/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void pprof_write(sink *out, const profile *source);

#endif
