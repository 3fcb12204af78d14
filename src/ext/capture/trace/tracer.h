/* profiler.mode=profile: records every call's time and memory. */
#pragma once

#include "ext/capture/mode.h"

extern const capture_engine tracer_engine;
