/* profiler.mode=memory: records who holds PHP's heap. */
#pragma once

#include "ext/capture/mode.h"

extern const capture_engine memory_engine;
