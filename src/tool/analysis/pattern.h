/* How users name functions. */
#ifndef PROFILER_TOOL_ANALYSIS_PATTERN_H
#define PROFILER_TOOL_ANALYSIS_PATTERN_H

#include "profile/symbols.h"

/* The whole name must match. "*" stands for any text, "::" and "->" for each other, and a built-in's "php::"
 * may be left out. */
bool pattern_matches(const char *pattern, span name);

#endif
