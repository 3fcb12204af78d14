#include "cli/analysis/line_costs.h"

#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <stdlib.h>

static call_edge *line_at(call_graph *lines, uint32_t file, uint32_t line)
{
	uint32_t number = call_graph_add(lines, file, call_site_of(SYMBOL_NONE, line));

	require_memory(number != CALL_GRAPH_NONE);
	return call_graph_edge(lines, number);
}

/* Each function adds its part, but a line costs no more than all the calls that stand on it. */
static void add_calls(call_graph *lines, const view *shown, const call_edge *edge)
{
	call_edge *line = line_at(lines, view_symbol(shown, edge->caller)->file, call_site_line(edge->site));
	call_cost part = call_costs_of(&shown->calls, &shown->loaded.symbols, edge, BY_FUNCTION_LINE);
	call_cost whole = call_costs_of(&shown->calls, &shown->loaded.symbols, edge, BY_FILE_LINE);
	uint64_t *costs = call_edge_inclusive(lines, line);

	line->calls |= part.is_lower_bound || (costs[0] && whole.is_lower_bound);
	for (uint32_t i = 0; i < lines->metric_count; i++) {
		costs[i] = costs[i] + part.costs[i] < whole.costs[i] ? costs[i] + part.costs[i] : whole.costs[i];
	}
}

void line_costs_add(call_graph *lines, const view *shown, uint32_t function)
{
	const function_symbol *symbol = view_symbol(shown, function);
	uint64_t placed[PROFILE_MAX_METRICS] = {0};
	call_graph calling_lines;

	call_graph_init(&calling_lines, 0);
	for (uint32_t i = 0; i < totals_function(&shown->totals, function)->edge_count; i++) {
		call_edge *edge = totals_edge(&shown->totals, function, i);
		uint32_t number = call_site_line(edge->site);

		if (number && call_edge_is_call(edge)) {
			if (!line_at(&calling_lines, symbol->file, number)->calls++) {
				add_calls(lines, shown, edge);
			}
		} else if (number) {
			for (uint32_t cost = 0; cost < lines->metric_count; cost++) {
				call_edge_self(line_at(lines, symbol->file, number))[cost] += call_edge_self(edge)[cost];
				placed[cost] += call_edge_self(edge)[cost];
			}
		}
	}
	call_graph_free(&calling_lines);

	call_edge *first = line_at(lines, symbol->file, symbol->line ? symbol->line : 1);
	for (uint32_t cost = 0; cost < lines->metric_count; cost++) {
		call_edge_self(first)[cost] += totals_self(&shown->totals, function)[cost] - placed[cost];
	}
}

static bool is_in_file(const view *shown, uint32_t function, const char *wanted)
{
	slice path = view_file(shown, function);
	size_t length = strlen(wanted);

	return path.length >= length && strcmp(path.bytes + path.length - length, wanted) == 0 &&
		(path.length == length || path_is_separator(path.bytes[path.length - length - 1]));
}

bool line_costs_named(call_graph *lines, const view *shown, const char *name)
{
	bool *matches;
	uint32_t count = view_match(shown, name, &matches);

	call_graph_init(lines, shown->loaded.profile.metric_count);
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if ((count ? matches[function] : view_has(shown, function) && is_in_file(shown, function, name)) &&
			!view_is_internal(shown, function)) {
			line_costs_add(lines, shown, function);
		}
	}
	free(matches);
	return count;
}
