/* profiler.mode=sample: looks at the stack on a timer. */
#pragma once

#include "ext/capture/mode.h"

extern const capture_engine sampler_engine;
