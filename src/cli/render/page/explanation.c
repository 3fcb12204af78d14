/* The explanation, with its places as the page's links need them. */
#include "cli/analysis/explain/spots.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"

void page_explanation_open(page_data *self, const view *shown)
{
	spot_list spots = spots_of(shown);

	self->explained = explanation_of(shown);
	call_graph_init(&self->call_layers, 0);
	for (const spot *one = spots.items; one < spots.items + spots.count; one++) {
		symbol_parts parts = spot_parts(&spots, one);

		if (one->caller != SYMBOL_NONE && one->layer != LAYER_PHP && one->layer != layer_of(&parts)) {
			uint32_t edge = call_graph_add(&self->call_layers, one->caller, call_site_of(one->function, 0));

			require_memory(edge != CALL_GRAPH_NONE);
			call_graph_edge(&self->call_layers, edge)->calls = one->layer;
		}
	}
	spots_free(&spots);
}

void page_explanation_close(page_data *self)
{
	explanation_free(&self->explained);
	call_graph_free(&self->call_layers);
}

static void write_call_layers(const page_data *self, json *out)
{
	const uint32_t *rows = self->runs[0].rows;

	json_open_array(out, "callLayers");
	for (uint32_t i = 0; i < self->call_layers.edges.count; i++) {
		const call_edge *edge = call_graph_edge(&self->call_layers, i);

		json_numbers(out, NULL,
			(uint64_t[]){rows[edge->caller], rows[call_site_function(edge->site)], edge->calls}, 3);
	}
	json_close_array(out);
}

static void write_row(const page_run *run, json *out, const char *key, uint32_t function)
{
	if (function != SYMBOL_NONE && run->rows[function] != SYMBOL_NONE) {
		json_number(out, key, run->rows[function]);
	}
}

static void write_place(const page_run *run, json *out, const char *key, code_place place)
{
	if (place.function != SYMBOL_NONE && run->rows[place.function] != SYMBOL_NONE) {
		json_open_object(out, key);
		json_number(out, "row", run->rows[place.function]);
		json_number(out, "line", place.line);
		json_bool(out, "isOwn", place.is_own);
		json_bool(out, "isEstimate", place.is_estimate);
		json_close_object(out);
	}
}

static void write_finding(const page_run *run, json *out, const finding *found)
{
	json_open_object(out, NULL);
	json_text(out, "kind", found->kind);
	json_code(out, "text", slice_of(found->text), SIZE_MAX);
	json_text(out, "evidence", found->evidence);
	json_code(out, "advice", slice_of(found->advice), SIZE_MAX);
	json_number(out, "ns", found->time_ns);
	json_number(out, "afterResponseNs", found->after_response_ns);
	json_number(out, "layer", found->layer);
	write_row(run, out, "culprit", found->culprit);
	write_place(run, out, "place", found->place);
	json_close_object(out);
}

void page_explanation_write(const page_data *self, json *out)
{
	const explanation *why = &self->explained;
	const page_run *run = &self->runs[0];

	json_open_object(out, "explanation");
	json_number(out, "runs", view_runs(run->shown));
	json_number(out, "wallNs", why->wall_ns);
	json_bool(out, "countsWaiting", profile_find_metric(&run->shown->loaded.profile, METRIC_CPU) < 0);
	if (why->has_cpu) {
		json_number(out, "cpuNs", why->cpu_ns);
	}
	json_number(out, "afterResponseNs", why->after_response_ns);
	json_number(out, "peakBytes", why->peak_bytes);
	write_row(run, out, "peakRow", why->peak_function);
	write_place(run, out, "peakPlace", why->peak_place);
	json_open_array(out, "layers");
	for (layer each = 0; each < LAYER_COUNT; each++) {
		json_numbers(out, NULL, (uint64_t[]){why->layers[each].time_ns, why->layers[each].calls}, 2);
	}
	json_close_array(out);
	write_call_layers(self, out);
	json_open_array(out, "findings");
	for (uint32_t i = 0; i < why->findings.count; i++) {
		write_finding(run, out, vector_at(&why->findings, i));
	}
	json_close_array(out);
	json_open_array(out, "caveats");
	for (uint32_t i = 0; i < why->caveats.count; i++) {
		json_code(out, NULL, slice_of(VECTOR_ITEMS(&why->caveats, const char *)[i]), SIZE_MAX);
	}
	json_close_array(out);
	json_close_object(out);
}

bool page_explanation_leads_to(const page_data *self, uint32_t function)
{
	const explanation *why = &self->explained;

	for (uint32_t i = 0; i < why->findings.count; i++) {
		if (VECTOR_ITEMS(&why->findings, finding)[i].place.function == function) {
			return true;
		}
	}
	return self->is_explained && why->peak_place.function == function;
}
