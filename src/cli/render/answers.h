/* Each command's answer on stdout: as text, or as JSON if that is asked for. There is one file for each. */
#pragma once

#include "cli/analysis/check/judgement.h"
#include "cli/analysis/own_lines.h"
#include "cli/analysis/runs/comparison.h"

/* The vectors are sorted, and hold `ranked`, but for `repeats`. */
void render_top(const view *shown, const vector *functions, const own_line *own_lines, const vector *repeats,
	const options *given);
void render_callers(const view *shown, const vector *functions, const vector *callers, const vector *callees,
	const options *given);

/* `rows` holds outline_row. */
void render_tree(const view *shown, const vector *rows, bool is_pruned, const options *given);

/* For `lines`, see line_costs.h. */
void render_source(const view *shown, const call_graph *lines, const options *given);

/* `first` is any of the runs, for its metrics. */
void render_diff(const comparison *table, const view *first, const options *given);

void render_check(
	const rule *rules, const judgement *results, uint32_t count, uint32_t runs, const options *given);
