/* profiler.mode=memory: records who holds PHP's heap. */
#ifndef PROFILER_EXTENSION_CAPTURE_MEMORY_TRACKER_H
#define PROFILER_EXTENSION_CAPTURE_MEMORY_TRACKER_H

#include "extension/capture/engine.h"

extern const capture_engine memory_engine;

#endif
