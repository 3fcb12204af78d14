/* How users name functions. */
#pragma once

#include "model/symbols.h"

/* The whole name must match. "*" stands for any text, "::" and "->" for each other, and a built-in's "php::"
 * may be left out. So may a label, in a pattern without "*". `name` must end in a NUL. */
bool pattern_matches(const char *pattern, slice name);

/* "php::PDO->query" for "php::PDO->query SELECT ?". */
slice pattern_without_label(slice name);
