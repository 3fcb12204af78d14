/* Keeps a profile's tree within a memory budget.
 *
 * The cheapest subtrees move to `profile.pathless`. Their counts, self costs and inclusive costs per function
 * and per edge stay exact, since they are summed while the paths are still known. Only the paths are lost. */
#ifndef PROFILER_PROFILE_SHORTEN_H
#define PROFILER_PROFILE_SHORTEN_H

#include "profile/profile.h"

/* How many nodes fit into `budget_bytes`, their index included. */
uint32_t shorten_nodes_within(const profile *self, size_t budget_bytes);

/* Keeps at most `keep_count` nodes, the costliest by the first metric, and besides them the path to
 * `*current`, whose number it updates. The metrics' scales must be set. False if memory has run out; the
 * totals are unchanged then. */
bool shorten_paths(profile *self, uint32_t keep_count, uint32_t *current);

#endif
