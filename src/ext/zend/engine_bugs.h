/* Crashes in PHP itself that any observer brings out: worked around where that is possible, else reported. */
#ifndef PROFILER_EXTENSION_CAPTURE_ENGINE_BUGS_H
#define PROFILER_EXTENSION_CAPTURE_ENGINE_BUGS_H

/* After every extension has started, and before the engine sets up observers. */
void engine_bugs_startup(void);

void engine_bugs_request_start(void);

#endif
