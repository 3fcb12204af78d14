/* Gives paths to the costs that have none. */
#pragma once

#include "format/read/reader.h"

/* Afterwards all costs are in the tree, and self costs and calls per function are unchanged. Returns whether
 * anything had to be estimated, which it then notes in the profile.
 *
 * A file without paths gets them by sharing each function's costs among its callers in proportion. The calls
 * that a recording has dropped the paths of go beneath "{shortened}". */
bool paths_complete(loaded_profile *loaded);

/* A function that stands for no code, such as "{shortened}". */
uint32_t paths_pseudo_function(symbol_table *symbols, symbol_kind kind, slice name);

/* The inclusive cost of each node, for the caller to free. */
uint64_t *paths_inclusive_costs(const profile *source, uint32_t metric_index);
