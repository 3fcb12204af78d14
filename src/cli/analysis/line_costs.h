/* Where in its file a function's costs lie. */
#pragma once

#include "cli/analysis/view.h"

/* Adds edges from the file's id to a line. Their inclusive cost is that of the calls made there, and see
 * line_costs_is_known(). Self cost that has no line stands on the function's first. `lines` must have the
 * profile's number of metrics. */
void line_costs_add(call_graph *lines, const view *shown, uint32_t function);

/* False if the cost of its calls is only a lower bound. */
static inline bool line_costs_is_known(const call_edge *line)
{
	return !line->calls;
}

/* The lines of the functions that match `name`, or else of the source files whose paths end in it. Returns
 * whether any function matches. */
bool line_costs_named(call_graph *lines, const view *shown, const char *name);
