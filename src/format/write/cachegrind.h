/* Writes a profile in the cachegrind dialect of Xdebug, with one block per function. docs/format.md gives the
 * reason for each of its habits. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Errors, ENOMEM among them, are left in `out`. */
void cachegrind_write(sink *out, const profile *source);

/* The same, padded to a block and a call record for each call, since Webgrind counts those. Costs per line
 * are added up. If the first metric outgrows Webgrind's 32 bits, a column with a coarser copy of it comes
 * first. Its name starts with WEBGRIND_COLUMN, and time is then WEBGRIND_TRUE_TIME. */
void webgrind_write(sink *out, const profile *source);

#define WEBGRIND_COLUMN "Webgrind_("
/* Webgrind takes its column for 10 ns if METRIC_TIME names any. */
#define WEBGRIND_TRUE_TIME "Time_(ns)"
