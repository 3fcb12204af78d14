/* Finds the queries that one line sends again and again. */
#pragma once

#include "cli/analysis/view.h"

typedef struct repeat {
	/* The calls of the query's frame. */
	call_edge *query;
	/* Applications send all queries from one line of a library: see loops.h. */
	call_edge *origin;
	/* Empty if the profile was recorded without profiler.details=sql. */
	slice shape;
} repeat;

/* A vector of `repeat`, costliest first, for the caller to free. Empty if calls were not counted. */
vector repeats_find(const view *shown);
