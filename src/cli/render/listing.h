/* The parts that reports in the terminal have in common. */
#pragma once

#include "cli/analysis/outline.h"
#include "cli/analysis/own_lines.h"
#include "cli/analysis/ranking.h"

#include <stdio.h>

#define LISTING_ROWS 20

/* What ran, its totals, and whatever is lost or estimated. */
void listing_heading(FILE *out, const view *shown);
/* The same without the extra metrics, and without any. */
void listing_plain_heading(FILE *out, const view *shown);
void listing_subject(FILE *out, const view *shown);

/* A cost in the chosen metric, with its share and, for samples, the margin of error. It and its title take
 * the same columns, and return how many. */
int listing_cost(FILE *out, const view *shown, uint64_t cost);
int listing_cost_title(FILE *out, const view *shown, const char *title);

/* The same, for what may be only a lower bound: see call_costs.h. The note explains that, if one was printed.
 */
int listing_call_cost(FILE *out, const view *shown, uint64_t cost, bool is_known);
void listing_bounds_note(FILE *out, const view *shown);

/* The same for calls. They print nothing if calls were not counted. */
int listing_calls(FILE *out, const view *shown, uint64_t calls);
int listing_calls_title(FILE *out, const view *shown);

/* A table of the first `limit` functions in a ranked list. `own_lines` may be NULL. */
void listing_functions(
	FILE *out, const view *shown, const vector *functions, const own_line *own_lines, size_t limit);

/* Ends a row, of which `used` columns are taken. */
void listing_outline_name(FILE *out, const view *shown, const outline_row *row, int used);

/* The line that says what self and inclusive mean. */
void listing_legend(FILE *out);
