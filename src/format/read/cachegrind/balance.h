/* Turns the edges that a cachegrind file claims into a graph with one root, in which no cost counts twice. */
#ifndef PROFILER_FORMAT_READ_CACHEGRIND_BALANCE_H
#define PROFILER_FORMAT_READ_CACHEGRIND_BALANCE_H

#include "format/read/cachegrind_graph.h"

/* Goes by the `cut_off` of the header's profile. False if memory has run out. */
bool cachegrind_balance(cachegrind_graph *graph, uint32_t root);

#endif
