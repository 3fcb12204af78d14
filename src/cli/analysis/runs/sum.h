/* Adds runs up into one profile. */
#pragma once

#include "cli/analysis/runs/identity.h"

typedef struct run_sum {
	/* The first run, which takes in the others. Its totals are left behind. */
	view *total;
	identity functions;
	/* By the identity's rows: the function in `total`. */
	vector ids;
	uint64_t count;
	/* So far, to keep them from overflowing. */
	uint64_t costs[PROFILE_MAX_METRICS];
	uint64_t calls;
	uint64_t longest_cpu_interval_ns;
	fact_list facts;
	bool is_incomplete;
} run_sum;

void sum_start(run_sum *self, view *first);

/* `run` must have the same metrics, and is of no further use. Fails if a sum would overflow. */
void sum_add(run_sum *self, view *run, bool wants_paths);

/* Gives `total` the facts of the sum, and frees the rest. */
void sum_finish(run_sum *self);
