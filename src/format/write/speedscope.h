/* Writes speedscope's JSON, with one profile per metric. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void speedscope_write(sink *out, const profile *source);
