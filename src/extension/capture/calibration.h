/* Measures what tracing adds to a call, by running small loops of calls with and without it.
 *
 * Much of that cost is the engine's: slower variants of its call and return opcodes, and the dispatch to our
 * handlers. So the loops are real opcodes in the real VM. They are built by hand, because compiling them
 * would leave traces that the program or another extension could see. */
#ifndef PROFILER_EXTENSION_CAPTURE_CALIBRATION_H
#define PROFILER_EXTENSION_CAPTURE_CALIBRATION_H

#include "extension/capture/tracer_state.h"

/* In MINIT, while the engine still hands out the opcode handlers that it uses without observers. */
void calibration_startup(void);

/* In RINIT, before recording. Takes well under a millisecond. All zero if memory has run out. */
tracer_overhead calibration_run(void);

#endif
