#include "tool/dot_writer.h"

#include "format/escape.h"
#include "profile/totals.h"
#include "tool/analysis/units.h"

#include <errno.h>
#include <stdio.h>

#define LEAST_SHARE 0.01
#define LONGEST_NAME_BYTES 200

static double share_of(const totals *all, uint64_t cost)
{
	return all->sums[0] ? (double) cost / (double) all->sums[0] : 0;
}

static bool is_costly(const totals *all, uint32_t function)
{
	return function != SYMBOL_NONE && share_of(all, totals_inclusive(all, function)[0]) >= LEAST_SHARE;
}

/* In a label, a backslash starts an escape and an ampersand an entity. */
static void write_label_text(sink *out, span name)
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
	measure kind = measure_of(&source->metrics[0]);
	uint64_t inclusive = totals_inclusive(all, function)[0];
	double self_share = share_of(all, totals_self(all, function)[0]);
	char rest[160];

	sink_text(out, "  f");
	sink_number(out, function);
	sink_text(out, " [label=\"");
	write_label_text(out, symbols_function_name(source->symbols, function));
	(void) snprintf(rest, sizeof(rest), "\\n%s (%.1f%%), self %.1f%%\" fillcolor=\"0.05 %.2f 1\"];\n",
		amount_format((double) inclusive * kind.factor, kind.unit).bytes, 100 * share_of(all, inclusive),
		100 * self_share, 0.04 + 0.8 * self_share);
	sink_text(out, rest);
}

/* One arrow for all the lines that call one function. */
static bool write_calls(sink *out, const totals *all)
{
	call_graph pairs;
	char line[96];
	bool complete = true;

	call_graph_init(&pairs, 1);
	for (uint32_t i = 0; complete && i < all->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&all->graph, i);
		uint32_t callee = call_site_function(edge->site);

		if (is_costly(all, edge->caller) && is_costly(all, callee)) {
			uint32_t pair = call_graph_add(&pairs, edge->caller, call_site_of(callee, 0));

			complete = pair != CALL_GRAPH_NONE;
			if (complete) {
				call_graph_edge(&pairs, pair)->costs[0] += call_edge_inclusive(&all->graph, edge)[0];
			}
		}
	}
	for (uint32_t i = 0; i < pairs.edges.count; i++) {
		const call_edge *pair = call_graph_edge(&pairs, i);
		double share = share_of(all, pair->costs[0]);

		(void) snprintf(line, sizeof(line), "  f%u -> f%u [label=\" %.1f%%\" penwidth=%.1f];\n", pair->caller,
			call_site_function(pair->site), 100 * share, 0.5 + 4 * share);
		sink_text(out, line);
	}
	call_graph_free(&pairs);
	return complete;
}

void dot_write(sink *out, const profile *source)
{
	totals all;
	bool complete = totals_compute(&all, source);

	sink_text(out,
		"digraph profile {\n  node [shape=box style=filled fontname=Helvetica];\n  edge "
		"[fontname=Helvetica];\n");
	for (uint32_t function = 0; complete && function < all.functions.count; function++) {
		if (is_costly(&all, function)) {
			write_function(out, source, &all, function);
		}
	}
	if (!complete || !write_calls(out, &all)) {
		sink_fail(out, ENOMEM);
	}
	sink_text(out, "}\n");
	totals_free(&all);
}
