/* Says why a profile cannot be written, and what to do about it. */
#ifndef PROFILER_EXTENSION_OUTPUT_FAILURE_H
#define PROFILER_EXTENSION_OUTPUT_FAILURE_H

#include "os/text.h"

/* `error` is an errno value. Async-signal-safe. */
void output_failure_describe(text *problem, const char *folder, int error);

#endif
