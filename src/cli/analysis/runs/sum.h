/* Adds runs up into one profile. */
#pragma once

#include "cli/analysis/runs/identity.h"

typedef struct run_sum {
	/* The first run, which takes in the others. Its totals are left behind. */
	view *total;
	identity functions;
	/* By the identity's rows: the function in `total`. */
	vector ids;
	uint32_t count;
	bool is_incomplete;
} run_sum;

void sum_start(run_sum *self, view *first);

/* `run` must have the same metrics, and is of no further use. */
void sum_add(run_sum *self, view *run, bool wants_paths);

/* Gives `total` the facts of the sum, and frees the rest. */
void sum_finish(run_sum *self);
