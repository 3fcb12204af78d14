/* Finds the loop that makes one call again and again, however many functions lie between. */
#pragma once

#include "cli/analysis/view.h"

#define LOOP_LEAST_ROUNDS 10

/* The outermost call, short of the loop around it, that most of `repeated` is known to pass through; or else
 * `repeated` itself. */
call_edge *loops_find_around(const view *shown, call_edge *repeated);
