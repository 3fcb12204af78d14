#include "cli/render/page/data.h"

#include "cli/analysis/runs/comparison.h"
#include "cli/analysis/repeats.h"
#include "cli/support/messages.h"

#include <stdlib.h>

static uint32_t *unset_ids(size_t count)
{
	return memset(new_array(count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t));
}

static void number_rows(page_data *self)
{
	page_run *run = &self->runs[0];
	const profile *source = &run->shown->loaded.profile;

	self->row_count = 1;
	run->rows = unset_ids(source->symbols->functions.count);
	for (uint32_t function = 0; function < source->symbols->functions.count; function++) {
		if (view_tree_has(run->shown, function)) {
			run->rows[function] = function == profile_root(source) ? 0 : self->row_count++;
		}
	}
}

static void match_rows(page_data *self)
{
	identity functions;

	identity_init(&functions);
	self->runs[0].rows = identity_match(&functions, self->runs[0].shown, AFTER);
	self->runs[1].rows = identity_match(&functions, self->runs[1].shown, BEFORE);
	self->row_count = functions.row_count;
	identity_free(&functions);
}

void page_data_open(page_data *self, view *shown, view *before, const options *given)
{
	*self = (page_data){
		.runs = {{.shown = shown}, {.shown = before}},
		.run_count = before ? 2 : 1,
		.metric_count = shown->loaded.profile.metric_count,
		.given = given,
		.is_explained = !before && explanation_is_possible(shown),
	};
	if (self->is_explained) {
		page_explanation_open(self, shown);
	}
	for (page_run *run = self->runs; run < self->runs + self->run_count; run++) {
		run->totals_are_estimates = run->shown->is_estimate;
		view_require_paths(run->shown);
	}
	(before ? match_rows : number_rows)(self);
	for (page_run *run = self->runs; run < self->runs + self->run_count; run++) {
		run->functions = unset_ids(self->row_count);
		for (uint32_t function = 0; function < run->shown->loaded.symbols.functions.count; function++) {
			if (run->rows[function] != SYMBOL_NONE) {
				run->functions[run->rows[function]] = function;
			}
		}
	}
}

void page_data_close(page_data *self)
{
	if (self->is_explained) {
		page_explanation_close(self);
	}
	for (uint32_t i = 0; i < self->run_count; i++) {
		free(self->runs[i].rows);
		free(self->runs[i].functions);
	}
}

static void write_metrics(const page_data *self, json *out)
{
	static const char *const units[] = {[UNIT_COUNT] = "count", [UNIT_NS] = "ns", [UNIT_BYTES] = "bytes"};

	json_open_array(out, "metrics");
	for (uint32_t i = 0; i < self->metric_count; i++) {
		const metric *measured = &self->runs[0].shown->loaded.profile.metrics[i];

		json_open_object(out, NULL);
		json_text(out, "name", measured->name);
		json_number(out, "factor", metric_factor(measured));
		json_text(out, "unit", units[measured->unit]);
		json_close_object(out);
	}
	json_close_array(out);
}

/* Leaves the object open. */
static void open_site(const page_run *run, json *out, const char *key, const call_edge *edge)
{
	json_open_object(out, key);
	json_number(out, "row", run->rows[edge->caller]);
	json_number(out, "line", call_site_line(edge->site));
}

static void write_own_lines(const page_run *run, const own_line *own_lines, json *out)
{
	json_open_object(out, "ownLines");
	for (uint32_t function = 0; function < run->shown->totals.functions.count; function++) {
		if (own_lines[function].edge && call_site_line(own_lines[function].edge->site)) {
			char *row = formatted("%u", run->rows[function]);

			open_site(run, out, row, own_lines[function].edge);
			json_real(out, "share", own_lines[function].share);
			json_bool(out, "isEstimate", own_lines[function].is_estimate);
			json_close_object(out);
			free(row);
		}
	}
	json_close_object(out);
}

static void write_repeats(const page_data *self, const own_line *own_lines, json *out)
{
	const page_run *run = &self->runs[0];
	vector repeats = repeats_find(run->shown, own_lines);

	json_open_array(out, "repeats");
	for (uint32_t i = 0; i < repeats.count; i++) {
		const repeat *found = vector_at(&repeats, i);

		if (found->shape.length) {
			json_open_object(out, NULL);
			json_string(out, "shape", found->shape);
			json_number(out, "row", run->rows[call_site_function(found->query->site)]);
			json_number(out, "calls", found->query->calls);
			open_site(run, out, "origin", found->origin);
			json_close_object(out);
			if (found->own) {
				open_site(run, out, "own", found->own);
				json_close_object(out);
			}
			json_numbers(out, "costs", found->costs, self->metric_count);
			json_close_object(out);
		}
	}
	json_close_array(out);
	vector_free(&repeats);
}

void page_data_write(page_data *self, sink *file)
{
	json out = {.out = file};
	own_line *own_lines = own_lines_find(self->runs[0].shown);

	json_open_object(&out, NULL);
	json_text(&out, "title", self->given->title ? self->given->title : "");
	json_number(&out, "metric", self->runs[0].shown->metric);
	write_metrics(self, &out);
	page_functions_write(self, &out);
	json_open_array(&out, "runs");
	for (uint32_t i = 0; i < self->run_count; i++) {
		page_run_write(self, &self->runs[i], &out);
	}
	json_close_array(&out);
	write_repeats(self, own_lines, &out);
	write_own_lines(&self->runs[0], own_lines, &out);
	free(own_lines);
	if (self->is_explained) {
		page_explanation_write(self, &out);
	}
	page_tree_write(self, &out);
	page_sources_write(self, &out);
	page_graphs_write(self, &out);
	json_close_object(&out);
}
