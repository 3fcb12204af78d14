/* Turns a profile into a graph without cycles, among copies of its functions.
 *
 * A path's level rises with each call that closes a cycle, and starts anew where the path leaves that
 * group of functions. A function has a copy for each level that it runs at, and calls itself within one copy.
 */
#pragma once

#include "format/cachegrind_dialect.h"
#include "model/totals.h"

typedef struct function_copy {
	uint32_t function;
	uint32_t level;
	/* From 1, among the copies of the function. */
	uint32_t number;
} function_copy;

/* Calls of each call_nesting have an edge of their own, so the site holds it beneath the line. */
#define UNROLLED_NESTING_BITS 2

/* The ids in `result` are places in `copies`, where the root comes first. False if memory has run out. Either
 * way, totals_free() must follow. */
bool unroll(totals *result, vector *copies, const profile *source);
