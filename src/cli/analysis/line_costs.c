#include "cli/analysis/line_costs.h"

#include "cli/support/messages.h"

static call_edge *line_at(call_graph *lines, uint32_t file, uint32_t line)
{
	uint32_t number = call_graph_add(lines, file, call_site_of(SYMBOL_NONE, line));

	require_memory(number != CALL_GRAPH_NONE);
	return call_graph_edge(lines, number);
}

void line_costs_add(call_graph *lines, const view *shown, uint32_t function)
{
	const function_symbol *symbol = symbols_function(&shown->loaded.symbols, function);
	uint64_t placed[PROFILE_MAX_METRICS] = {0};

	for (uint32_t i = 0; i < totals_function(&shown->totals, function)->edge_count; i++) {
		call_edge *edge = totals_edge(&shown->totals, function, i);
		call_edge *line =
			call_site_line(edge->site) ? line_at(lines, symbol->file, call_site_line(edge->site)) : NULL;

		for (uint32_t cost = 0; line && cost < lines->metric_count; cost++) {
			uint64_t self = call_site_function(edge->site) == SYMBOL_NONE ? call_edge_self(edge)[cost] : 0;

			call_edge_self(line)[cost] += self;
			call_edge_inclusive(lines, line)[cost] += call_edge_inclusive(&shown->totals.graph, edge)[cost];
			placed[cost] += self;
		}
	}

	call_edge *first = line_at(lines, symbol->file, symbol->line ? symbol->line : 1);
	for (uint32_t cost = 0; cost < lines->metric_count; cost++) {
		call_edge_self(first)[cost] += totals_self(&shown->totals, function)[cost] - placed[cost];
	}
}
