/* The life of one profile: started, perhaps paused and resumed, and written. A thread has one at a time. */
#ifndef PROFILER_EXTENSION_RECORDING_H
#define PROFILER_EXTENSION_RECORDING_H

#include "extension/capture/engine.h"

/* False if one is under way, or, after a log line, if it cannot start. */
bool recording_start(const capture_engine *engine);

/* Ends the recording, if there is one, and writes its file. `ending` completes "Ended: ". */
void recording_finish(const char *ending);

/* Ends the recording, if there is one, without a file. */
void recording_discard(void);

/* For engines: the profile cannot grow. Capture stops, and what it holds is written at the usual time. */
void recording_out_of_memory(void);

#endif
