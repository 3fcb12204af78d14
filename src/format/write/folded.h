/* Writes the first metric as folded stacks, the input of flame graph tools. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void folded_write(sink *out, const profile *source);
