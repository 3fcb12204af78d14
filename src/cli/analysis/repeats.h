/* Finds the queries that one line sends again and again. */
#pragma once

#include "cli/analysis/own_lines.h"

typedef struct repeat {
	/* The calls of the query's frame. */
	call_edge *query;
	/* Applications send all queries from one line of a library: see loops.h. */
	call_edge *origin;
	/* The user's own line that leads to most of them, or NULL. */
	call_edge *own;
	/* Empty if the profile was recorded without profiler.details=sql. */
	slice shape;
	/* Of running the queries and of preparing them, one per metric. */
	uint64_t costs[PROFILE_MAX_METRICS];
} repeat;

/* A vector of `repeat`, costliest first, for the caller to free. Empty if calls were not counted. In a sum
 * of runs, only what one run repeats counts. */
vector repeats_find(const view *shown, const own_line *own_lines);

/* Adds what a run repeats to the facts of a sum, whose totals would not tell. */
void repeats_note(fact_list *facts, const view *run);
