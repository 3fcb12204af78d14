/* Writes pprof's protocol buffer, with all that the profile holds. The sink does the gzipping. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void pprof_write(sink *out, const profile *source);
