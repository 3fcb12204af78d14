/* Lists by descending cost. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

typedef struct ranked {
	double cost;
	uint32_t number;
} ranked;

void ranked_add(vector *list, double cost, uint32_t number);
void ranked_sort(vector *list);

static inline uint32_t ranked_number(const vector *list, uint32_t place)
{
	return VECTOR_ITEMS(list, ranked)[place].number;
}

/* These return a sorted vector of `ranked`, for the caller to free. */

/* `among`, by function, may be NULL for all. */
vector rank_functions(const view *shown, sort_key key, const bool *among);

/* The edges of the totals that lead into the functions `among`, or out of them. */
vector rank_calls(const view *shown, const bool *among, bool incoming);
