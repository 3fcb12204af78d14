/* How users name functions. */
#ifndef PROFILER_TOOL_ANALYSIS_PATTERN_H
#define PROFILER_TOOL_ANALYSIS_PATTERN_H

#include "profile/symbols.h"

/* The whole name must match. "*" stands for any text, "::" and "->" for each other, and a built-in's "php::"
 * may be left out. So may a label, in a pattern without "*". `name` must end in a NUL. */
bool pattern_matches(const char *pattern, span name);

/* "php::PDO->query" for "php::PDO->query SELECT ?". */
span pattern_without_label(span name);

#endif
