/* How users name functions. */
#pragma once

#include "model/symbols.h"

/* The whole name must match, as PHP would match it: in any letter case, and with or without a backslash
 * before it and "()" after it. "*" stands for any text, and "::" and "->" for each other. A built-in's
 * "php::" may be left out. So may a detail or a number, in a pattern without "*". */
bool pattern_matches(const char *pattern, const symbol_table *symbols, uint32_t function);

/* How many bytes must change for the pattern to be a part of the name. */
uint32_t pattern_distance(const char *pattern, slice name);
