#pragma once

#define PHP_PROFILER_VERSION "0.1.0"
