/* What ran, and its costs per function and per call. */
#include "cli/render/page/data.h"
#include "format/notes.h"

typedef const uint64_t *(*cost_reader)(const totals *all, uint32_t function);

static uint64_t cost_of(const page_run *run, uint32_t row, cost_reader read, uint32_t metric_index)
{
	return view_has(run->shown, run->functions[row])
		? read(&run->shown->totals, run->functions[row])[metric_index]
		: 0;
}

static void write_costs(
	const page_data *self, const page_run *run, json *out, const char *key, cost_reader read)
{
	json_open_array(out, key);
	for (uint32_t i = 0; i < self->metric_count; i++) {
		json_open_array(out, NULL);
		for (uint32_t row = 0; row < self->row_count; row++) {
			json_number(out, NULL, cost_of(run, row, read, i));
		}
		json_close_array(out);
	}
	json_close_array(out);
}

static void write_calls(const page_data *self, const page_run *run, json *out)
{
	json_open_array(out, "calls");
	for (uint32_t row = 0; row < self->row_count; row++) {
		if (view_has(run->shown, run->functions[row])) {
			json_number(out, NULL, totals_function(&run->shown->totals, run->functions[row])->calls);
		} else {
			json_null(out, NULL);
		}
	}
	json_close_array(out);
}

/* One list, because a browser takes long to make many small ones. */
static void write_edges(const page_data *self, const page_run *run, json *out)
{
	const call_graph *graph = &run->shown->totals.graph;

	json_open_array(out, "edges");
	for (uint32_t i = 0; i < graph->edges.count; i++) {
		call_edge *edge = call_graph_edge(graph, i);

		if (call_edge_is_call(edge)) {
			call_cost call = view_call(run->shown, edge);

			json_number(out, NULL, run->rows[edge->caller]);
			json_number(out, NULL, run->rows[call_site_function(edge->site)]);
			json_number(out, NULL, call_site_line(edge->site));
			json_number(out, NULL, edge->calls);
			json_number(out, NULL, call.is_lower_bound);
			for (uint32_t cost = 0; cost < self->metric_count; cost++) {
				json_number(out, NULL, call.costs[cost]);
			}
		}
	}
	json_close_array(out);
}

void page_run_write(const page_data *self, const page_run *run, json *out)
{
	const view *shown = run->shown;

	json_open_object(out, NULL);
	json_text(out, "path", shown->path);
	json_text(out, "command", shown->loaded.profile.command);
	notes_to_json(out, "notes", &shown->loaded.profile.facts);
	notes_to_json(out, "labels", &shown->loaded.labels);
	json_bool(out, "countsCalls", shown->counts_calls);
	json_real(out, "samples", shown->samples);
	json_bool(out, "filtered", options_have_filters(self->given));
	json_bool(out, "totalsEstimated", run->totals_are_estimates);
	json_numbers(out, "totals", shown->totals.sums, self->metric_count);
	write_calls(self, run, out);
	write_costs(self, run, out, "self", totals_self);
	write_costs(self, run, out, "inclusive", totals_inclusive);
	write_edges(self, run, out);
	json_close_object(out);
}
