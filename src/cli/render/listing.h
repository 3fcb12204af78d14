/* The parts that reports in the terminal have in common. */
#pragma once

#include "cli/analysis/ranking.h"
#include "cli/analysis/view.h"
#include <stdio.h>

#define LISTING_ROWS 20

/* What ran, its totals, and whatever is lost or estimated. */
void listing_heading(FILE *out, const view *shown);

/* A cost in the chosen metric, with its share and, for samples, the margin of error. It and its title take
 * the same columns, and return how many. */
int listing_cost(FILE *out, const view *shown, uint64_t cost);
int listing_cost_title(FILE *out, const view *shown, const char *title);

/* The same for calls. They print nothing if calls were not counted. */
int listing_calls(FILE *out, const view *shown, uint64_t calls);
int listing_calls_title(FILE *out, const view *shown);

/* A table of the first `limit` functions in a ranked list. */
void listing_functions(FILE *out, const view *shown, const vector *functions, size_t limit);

/* The line that says what self and inclusive mean. */
void listing_legend(FILE *out);
