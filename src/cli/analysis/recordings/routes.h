/* Recordings grouped by their route. */
#pragma once

#include "cli/analysis/recordings/listed.h"
#include "cli/support/options.h"

typedef struct route_summary {
	/* It belongs to one of the recordings. */
	const char *route;
	uint64_t count;
	/* With a status of 500 or more. */
	uint64_t errors;
	/* Of wall time, among the recordings that state it; 0 if none does. The percentile is by nearest rank. */
	uint64_t median_ns;
	uint64_t p95_ns;
	uint64_t total_ns;
} route_summary;

/* A vector of route_summary, by --sort and --reverse. It reorders `recordings`. */
vector routes_summarise(vector *recordings, const options *given);
