#include "cli/analysis/runs/comparison.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

void comparison_init(comparison *self)
{
	*self = (comparison){.rows = VECTOR_OF(compared_function), .counts_calls = true};
	identity_init(&self->functions);
}

void comparison_free(comparison *self)
{
	for (uint32_t i = 0; i < self->rows.count; i++) {
		free(VECTOR_ITEMS(&self->rows, compared_function)[i].name);
	}
	vector_free(&self->rows);
	identity_free(&self->functions);
}

static void add_value(compared_side *side, int value, uint64_t amount)
{
	side->sums[value] += (double) amount;
	side->squares[value] += (double) amount * (double) amount;
}

static void add_function(compared_function *row, int side, const view *run, uint32_t function)
{
	free(row->name);
	row->name = allocated(strdup(view_name(run, function).bytes));
	row->sides[side].present = true;
	add_value(&row->sides[side], VALUE_CALLS, totals_function(&run->totals, function)->calls);
	for (int i = 0; i < (int) run->loaded.profile.metric_count; i++) {
		add_value(&row->sides[side], VALUE_SELF(i), totals_self(&run->totals, function)[i]);
		add_value(&row->sides[side], VALUE_INCLUSIVE(i), totals_inclusive(&run->totals, function)[i]);
	}
}

void comparison_add(comparison *self, int side, const view *run)
{
	uint32_t *rows = identity_match(&self->functions, run, side);

	allocated(vector_extend_zeroed(&self->rows, self->functions.row_count - self->rows.count));
	self->runs[side]++;
	self->counts_calls &= run->counts_calls;
	for (uint32_t function = 0; function < run->totals.functions.count; function++) {
		if (rows[function] != SYMBOL_NONE) {
			add_function(vector_at(&self->rows, rows[function]), side, run, function);
		}
	}
	free(rows);
}

vector comparison_rank(const comparison *self, int value, bool with_unchanged)
{
	vector rows = VECTOR_OF(ranked);

	for (uint32_t i = 0; i < self->rows.count; i++) {
		double change = comparison_change(self, vector_at(&self->rows, i), value);

		if (with_unchanged || change != 0) {
			ranked_add(&rows, fabs(change), i);
		}
	}
	ranked_sort(&rows);
	return rows;
}

double comparison_change(const comparison *self, const compared_function *row, int value)
{
	return comparison_mean(self, row, AFTER, value) - comparison_mean(self, row, BEFORE, value);
}

double comparison_mean(const comparison *self, const compared_function *row, int side, int value)
{
	return row->sides[side].sums[value] / self->runs[side];
}

bool comparison_is_noise(const comparison *self, const compared_function *row, int value)
{
	/* Student's t by degrees of freedom, from 1. */
	static const double critical[] = {
		12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.1};
	double variance = 0, freedom_divisor = 0;

	if (self->runs[BEFORE] < 2 || self->runs[AFTER] < 2) {
		return false;
	}
	for (int side = BEFORE; side < SIDE_COUNT; side++) {
		double runs = self->runs[side], mean = comparison_mean(self, row, side, value);
		double of_mean = fmax(row->sides[side].squares[value] / runs - mean * mean, 0) / (runs - 1);

		variance += of_mean;
		freedom_divisor += of_mean * of_mean / (runs - 1);
	}
	if (variance <= 0) {
		return false;
	}

	size_t known = sizeof(critical) / sizeof(*critical);
	size_t freedom = (size_t) fmin(fmax(variance * variance / freedom_divisor + 1e-9, 1), (double) known);
	return fabs(comparison_change(self, row, value)) <= critical[freedom - 1] * sqrt(variance);
}
