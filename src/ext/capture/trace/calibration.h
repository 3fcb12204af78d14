/* Measures what tracing adds to a call.
 *
 * Much of that cost is the engine's: slower variants of its call and return opcodes, and the dispatch to our
 * handlers. So it is measured once in the real VM, on loops of calls with and without tracing (see drill.h).
 *
 * A processor's speed does not stay put, though: clocks scale, and another thread may share the core. So the
 * result is kept as a multiple of a probe, a few calls of the handlers from C, which is repeated as the
 * program runs. */
#pragma once

#include "ext/capture/trace/state.h"

/* Probing this often adds under 1% to the cost of tracing. */
#define CALLS_BETWEEN_PROBES 4096

/* In RINIT, when no signal handler of a script can run inside the loops. Only a thread's first call does
 * anything, and takes well under a millisecond. */
void calibration_prepare(void);

/* The overhead at the present speed; all zero if calibration_prepare() has not run. Needs the guard. */
tracer_overhead calibration_current(void);
