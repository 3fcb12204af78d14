/* profiler.mode=profile: records every call's time and memory. */
#ifndef PROFILER_EXTENSION_CAPTURE_TRACER_H
#define PROFILER_EXTENSION_CAPTURE_TRACER_H

#include "extension/capture/engine.h"

extern const capture_engine tracer_engine;

#endif
