/* Turns the edges that a cachegrind file claims into a graph with one root, in which no cost counts twice. */
#pragma once

#include "format/read/cachegrind/graph.h"

/* Goes by the `cut_off` of the header's profile. False if memory has run out. */
bool cachegrind_balance(cachegrind_graph *graph, uint32_t root);
