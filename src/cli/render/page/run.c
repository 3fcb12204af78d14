/* What ran, and its costs per function and per call. */
#include "base/escape.h"
#include "cli/render/page/data.h"

#include <math.h>

typedef const uint64_t *(*cost_reader)(const totals *all, uint32_t function);

static void write_notes(sink *out, const char *before, const fact_list *notes)
{
	note next;

	sink_text(out, before);
	for (size_t cursor = 0, count = 0; facts_next(notes, &cursor, &next); count++) {
		sink_text(out, count ? ",[" : "[");
		escape_to_json(out, next.name);
		sink_text(out, ",");
		escape_to_json(out, next.value);
		sink_text(out, "]");
	}
	sink_text(out, "]");
}

static bool has_totals(const page_run *run, uint32_t row)
{
	const totals *all = &run->shown->totals;

	return run->functions[row] < all->functions.count && totals_function(all, run->functions[row])->present;
}

static uint64_t cost_of(const page_run *run, uint32_t row, cost_reader read, uint32_t metric_index)
{
	return has_totals(run, row) ? read(&run->shown->totals, run->functions[row])[metric_index] : 0;
}

static void write_costs(
	const page_data *self, const page_run *run, sink *out, const char *before, cost_reader read)
{
	sink_text(out, before);
	for (uint32_t i = 0; i < self->metric_count; i++) {
		sink_text(out, i ? ",[" : "[[");
		for (uint32_t row = 0; row < self->row_count; row++) {
			page_number(out, row ? "," : "", cost_of(run, row, read, i));
		}
		sink_text(out, "]");
	}
	sink_text(out, "]");
}

/* In tenths of a percentage point. */
static void write_margins(
	const page_data *self, const page_run *run, sink *out, const char *before, cost_reader read)
{
	const view *shown = run->shown;

	sink_text(out, before);
	for (uint32_t row = 0; shown->samples > 0 && view_total(shown) && row < self->row_count; row++) {
		double share = (double) cost_of(run, row, read, shown->metric) / (double) view_total(shown);

		page_number(out, row ? "," : "", (uint64_t) round(1000 * view_margin(shown, share)));
	}
	sink_text(out, "]");
}

static void write_calls(const page_data *self, const page_run *run, sink *out)
{
	sink_text(out, ",\"calls\":[");
	for (uint32_t row = 0; row < self->row_count; row++) {
		if (has_totals(run, row)) {
			page_number(
				out, row ? "," : "", totals_function(&run->shown->totals, run->functions[row])->calls);
		} else {
			sink_text(out, row ? ",null" : "null");
		}
	}
	sink_text(out, "]");
}

/* One list, because a browser takes long to make many small ones. */
static void write_edges(const page_data *self, const page_run *run, sink *out)
{
	const call_graph *graph = &run->shown->totals.graph;

	sink_text(out, ",\n\"edges\":[");
	for (uint32_t i = 0, written = 0; i < graph->edges.count; i++) {
		call_edge *edge = call_graph_edge(graph, i);

		if (edge->caller != SYMBOL_NONE && call_site_function(edge->site) != SYMBOL_NONE) {
			page_number(out, written++ ? "," : "", run->rows[edge->caller]);
			page_number(out, ",", run->rows[call_site_function(edge->site)]);
			page_number(out, ",", call_site_line(edge->site));
			page_number(out, ",", edge->calls);
			for (uint32_t cost = 0; cost < self->metric_count; cost++) {
				page_number(out, ",", call_edge_inclusive(graph, edge)[cost]);
			}
		}
	}
	sink_text(out, "]");
}

static void write_flag(sink *out, const char *before, bool value)
{
	sink_text(out, before);
	sink_text(out, value ? "true" : "false");
}

void page_run_write(const page_data *self, const page_run *run, sink *out)
{
	const view *shown = run->shown;

	sink_text(out, "{\"path\":");
	escape_to_json(out, slice_of(shown->path));
	sink_text(out, ",\"command\":");
	escape_to_json(out, slice_of(shown->loaded.profile.command));
	write_notes(out, ",\"notes\":[", &shown->loaded.profile.notes);
	write_notes(out, ",\"labels\":[", &shown->loaded.labels);
	write_flag(out, ",\"countsCalls\":", shown->counts_calls);
	write_flag(out, ",\"filtered\":", !filter_is_empty(&self->given->filters));
	write_flag(out, ",\"totalsEstimated\":", run->totals_are_estimates);
	page_list(out, ",\"totals\":", shown->totals.sums, self->metric_count);
	write_calls(self, run, out);
	write_costs(self, run, out, ",\"self\":", totals_self);
	write_costs(self, run, out, ",\"inclusive\":", totals_inclusive);
	write_margins(self, run, out, ",\"selfMargins\":[", totals_self);
	write_margins(self, run, out, ",\"inclusiveMargins\":[", totals_inclusive);
	write_edges(self, run, out);
	sink_text(out, "}");
}
