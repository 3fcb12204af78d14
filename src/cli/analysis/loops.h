/* Finds the loop that makes one call again and again, however many functions lie between. */
#pragma once

#include "cli/analysis/view.h"

#define LOOP_LEAST_ROUNDS 10

typedef struct loop {
	/* The outermost call, short of the loop, that most of the repeated calls are known to pass through. */
	call_edge *origin;
	/* Whether its caller makes LOOP_LEAST_ROUNDS of them in one of its own calls. */
	bool is_found;
} loop;

/* `own` is the call by the user's code that leads to `repeated`, or NULL. */
loop loops_find_around(const view *shown, call_edge *repeated, call_edge *own);

/* Moves `*node` outwards along its path, to the call by a function that is itself called at most `most_calls`
 * times there. False if there is none. */
bool loops_climb(const view *shown, uint32_t *node, uint64_t most_calls);
