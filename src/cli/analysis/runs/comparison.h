/* Lines up the functions of several runs, before and after a change. */
#pragma once

#include "cli/analysis/runs/identity.h"
#include "cli/support/options.h"

enum {
	BEFORE,
	AFTER,
	SIDE_COUNT
};

/* A row's values: calls, then each metric's self cost, then each one's inclusive cost. */
#define VALUE_CALLS 0
#define VALUE_SELF(metric) (1 + (metric))
#define VALUE_INCLUSIVE(metric) (1 + PROFILE_MAX_METRICS + (metric))
#define VALUE_COUNT (1 + 2 * PROFILE_MAX_METRICS)

typedef struct compared_side {
	bool present;
	double sums[VALUE_COUNT];
	double squares[VALUE_COUNT];
} compared_side;

typedef struct compared_function {
	/* As the last run has it. */
	char *name;
	compared_side sides[SIDE_COUNT];
} compared_function;

typedef struct comparison {
	identity functions;
	/* By the identity's rows. */
	vector rows;
	uint32_t runs[SIDE_COUNT];
	bool counts_calls;
} comparison;

void comparison_init(comparison *self);
void comparison_free(comparison *self);

/* All runs must have the same metrics. */
void comparison_add(comparison *self, int side, const view *run);

/* The rows by the size of their change, as a vector of `ranked`. */
vector comparison_rank(const comparison *self, int value, bool with_unchanged);

static inline int comparison_value(sort_key key, uint32_t metric_index)
{
	return key == SORT_CALLS
		? VALUE_CALLS
		: (int) (key == SORT_SELF ? VALUE_SELF(metric_index) : VALUE_INCLUSIVE(metric_index));
}

double comparison_change(const comparison *self, const compared_function *row, int value);
double comparison_mean(const comparison *self, const compared_function *row, int side, int value);

/* By Welch's test at 95%. Always false unless both sides have several runs. */
bool comparison_is_noise(const comparison *self, const compared_function *row, int value);
