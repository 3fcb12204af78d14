/* What each call and each line costs, however the code re-enters itself.
 *
 * An edge of the totals leaves out the calls made while its callee was running already, so that the edges
 * into a function add up. A call's true cost is all that is spent while it is on the stack, counted once.
 * That takes paths: without them, only a lower bound is known for a call within a cycle. */
#pragma once

#include "model/totals.h"

typedef enum {
	BY_EDGE,
	/* From a function to a line of it. */
	BY_FUNCTION_LINE,
	/* From a file's id to a line, whichever functions stand on it. */
	BY_FILE_LINE,
	CALL_GROUPING_COUNT
} call_grouping;

typedef struct call_costs {
	call_graph graphs[CALL_GROUPING_COUNT];
	bool paths_are_true;
} call_costs;

typedef struct call_cost {
	/* One per metric. */
	const uint64_t *costs;
	bool is_lower_bound;
} call_cost;

/* `reentries` is as in loaded_profile, or NULL. */
void call_costs_compute(call_costs *self, const profile *source, const totals *all, bool paths_are_true,
	const call_graph *reentries);
void call_costs_free(call_costs *self);

/* Of the calls that are grouped with this edge of the totals, which must be a call. */
call_cost call_costs_of(
	const call_costs *self, const symbol_table *symbols, const call_edge *edge, call_grouping grouping);
