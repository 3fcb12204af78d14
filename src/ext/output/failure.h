/* Says why a profile cannot be written, and what to do about it. */
#pragma once

#include "base/text.h"

/* `error` is an errno value. Async-signal-safe. */
void output_failure_describe(text *problem, const char *folder, int error);
