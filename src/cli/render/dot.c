#include "cli/render/dot.h"

#include "base/escape.h"
#include "cli/analysis/call_costs.h"
#include "cli/analysis/costly_graph.h"
#include "cli/support/units.h"
#include "cli/support/messages.h"

#include <stdio.h>

#define LONGEST_NAME_BYTES 200

static double share_of(const totals *all, uint64_t cost)
{
	return all->sums[0] ? (double) cost / (double) all->sums[0] : 0;
}

/* In a label, a backslash starts an escape and an ampersand an entity. */
static void write_label_text(sink *out, slice name)
{
	char buffer[3 * LONGEST_NAME_BYTES + 1];
	text safe = TEXT_IN(buffer);

	escape_to_text(&safe, escape_cut(name, LONGEST_NAME_BYTES), "");
	for (const char *next = safe.bytes; *next; next++) {
		sink_text(out, *next == '"' || *next == '\\' ? "\\" : "");
		sink_bytes(out, *next == '&' ? "&amp;" : next, *next == '&' ? strlen("&amp;") : 1);
	}
}

static void write_function(sink *out, const profile *source, const totals *all, uint32_t function)
{
	uint64_t inclusive = totals_inclusive(all, function)[0];
	double self_share = share_of(all, totals_self(all, function)[0]);
	char rest[160];

	sink_text(out, "  f");
	sink_number(out, function);
	sink_text(out, " [label=\"");
	write_label_text(out, symbols_function_name(source->symbols, function));
	(void) snprintf(rest, sizeof(rest), "\\n%s (%.1f%%), self %.1f%%\" fillcolor=\"0.05 %.2f 1\"];\n",
		amount_of_cost((double) inclusive, &source->metrics[0]).bytes, 100 * share_of(all, inclusive),
		100 * self_share, 0.04 + 0.8 * self_share);
	sink_text(out, rest);
}

static void write_arrow(sink *out, const totals *all, arrow drawn)
{
	char label[16] = "unknown", line[96];

	if (drawn.cost || !drawn.is_lower_bound) {
		(void) snprintf(label, sizeof(label), "%s%.1f%%", drawn.is_lower_bound ? ">" : "",
			100 * share_of(all, drawn.cost));
	}
	(void) snprintf(line, sizeof(line), "  f%u -> f%u [label=\" %s\" penwidth=%.1f];\n", drawn.caller,
		drawn.callee, label, 0.5 + 4 * share_of(all, drawn.cost));
	sink_text(out, line);
}

void dot_write(sink *out, const profile *source)
{
	call_costs calls;
	totals all;

	require_memory(totals_compute(&all, source));
	call_costs_compute(&calls, source, &all,
		!source->pathless.edges.count && !facts_have(&source->facts, FACT_PATHS_INEXACT), NULL);

	costly_graph graph = costly_graph_of(source, &all, &calls, 0, UINT32_MAX);
	sink_text(out,
		"digraph profile {\n  node [shape=box style=filled fontname=Helvetica];\n  edge "
		"[fontname=Helvetica];\n");
	for (uint32_t i = 0; i < graph.functions.count; i++) {
		write_function(out, source, &all, VECTOR_ITEMS(&graph.functions, uint32_t)[i]);
	}
	for (uint32_t i = 0; i < graph.arrows.edges.count; i++) {
		write_arrow(out, &all, costly_graph_arrow(&graph, i));
	}
	sink_text(out, "}\n");
	costly_graph_free(&graph);
	call_costs_free(&calls);
	totals_free(&all);
}
