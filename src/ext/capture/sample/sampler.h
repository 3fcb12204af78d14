/* profiler.mode=sample: looks at the stack on a timer. */
#ifndef PROFILER_EXTENSION_CAPTURE_SAMPLER_H
#define PROFILER_EXTENSION_CAPTURE_SAMPLER_H

#include "extension/capture/engine.h"

extern const capture_engine sampler_engine;

#endif
