/* Estimates the parts of PHP's heap that hold no value of the program's. */
#pragma once

#include "format/heap_graph.h"

void heap_measure_totals(uint64_t totals[HEAP_TOTAL_COUNT]);
