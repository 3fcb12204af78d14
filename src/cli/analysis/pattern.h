/* How users name functions. */
#pragma once

#include "model/symbols.h"

/* The whole name must match. "*" stands for any text, "::" and "->" for each other, and a built-in's "php::"
 * may be left out. So may a detail, in a pattern without "*". */
bool pattern_matches(const char *pattern, const symbol_table *symbols, uint32_t function);
