/* Lines up the functions of several runs, before and after a change. */
#pragma once

#include "cli/analysis/view.h"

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
	/* Its files are the keys that functions are matched by, and their ids number the rows. Row 0 is the root.
	 */
	symbol_table keys;
	vector rows;
	uint32_t runs[SIDE_COUNT];
} comparison;

void comparison_init(comparison *self);
void comparison_free(comparison *self);

/* How many bytes at the end of two main scripts' paths lie within the project. */
size_t comparison_shared_tail(const view *before, const view *after);

/* Functions match across checkouts, because all but the last `tail_bytes` of the main script's path is
 * ignored in their names; and across edits, because closures go by their order in the file and not by their
 * lines. Unless `rows` is NULL, sets `rows[function]` for each function but the root. */
void comparison_add(comparison *self, int side, const view *run, size_t tail_bytes, uint32_t *rows);

double comparison_mean(const comparison *self, const compared_function *row, int side, int value);

/* By Welch's test at 95%. Always false unless both sides have several runs. */
bool comparison_is_noise(const comparison *self, const compared_function *row, int value);
