#include "cli/render/page/data.h"

#include "base/escape.h"
#include "cli/analysis/comparison.h"
#include "cli/analysis/repeats.h"
#include "cli/support/messages.h"

#include <stdlib.h>

static uint32_t *unset_ids(size_t count)
{
	return memset(allocated(malloc((count + 1) * sizeof(uint32_t))), 0xff, (count + 1) * sizeof(uint32_t));
}

static void number_rows(page_data *self)
{
	const view *shown = self->runs[0].shown;

	self->row_count = 1;
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (totals_function(&shown->totals, function)->present && function != view_root(shown)) {
			self->runs[0].rows[function] = self->row_count++;
		}
	}
}

static void match_rows(page_data *self)
{
	const view *after = self->runs[0].shown, *before = self->runs[1].shown;
	size_t tail_bytes = comparison_shared_tail(before, after);
	comparison table;

	view_require_same_metrics(before, after);
	comparison_init(&table);
	comparison_add(&table, AFTER, after, tail_bytes, self->runs[0].rows);
	comparison_add(&table, BEFORE, before, tail_bytes, self->runs[1].rows);
	self->row_count = table.rows.count;
	comparison_free(&table);
}

/* The totals do not have it, but the tree may, once it has all its paths. */
static void add_row_for_shortened(page_data *self)
{
	bool added = false;

	for (page_run *run = self->runs; run < self->runs + self->run_count; run++) {
		const call_tree *tree = &run->shown->loaded.profile.tree;

		for (uint32_t node = call_tree_node(tree, CALL_TREE_ROOT)->first_child; node;
			 node = call_tree_node(tree, node)->next_sibling) {
			uint32_t function = call_tree_function(tree, node);

			if (function != SYMBOL_NONE && run->rows[function] == SYMBOL_NONE) {
				run->rows[function] = self->row_count;
				added = true;
			}
		}
	}
	self->row_count += added;
}

void page_data_open(page_data *self, view *shown, view *before, const options *given)
{
	*self = (page_data){
		.runs = {{.shown = shown}, {.shown = before}},
		.run_count = before ? 2 : 1,
		.metric_count = shown->loaded.profile.metric_count,
		.given = given,
	};
	for (page_run *run = self->runs; run < self->runs + self->run_count; run++) {
		/* With room for the function that paths may add. */
		run->rows = unset_ids(run->shown->loaded.symbols.functions.count);
		run->rows[view_root(run->shown)] = 0;
		run->totals_are_estimates = run->shown->is_estimate;
	}
	(before ? match_rows : number_rows)(self);
	for (uint32_t i = 0; i < self->run_count; i++) {
		view_require_paths(self->runs[i].shown);
	}
	add_row_for_shortened(self);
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
	for (uint32_t i = 0; i < self->run_count; i++) {
		free(self->runs[i].rows);
		free(self->runs[i].functions);
	}
}

static void write_metrics(const page_data *self, sink *out)
{
	static const char *const units[] = {[UNIT_COUNT] = "count", [UNIT_NS] = "ns", [UNIT_BYTES] = "bytes"};

	for (uint32_t i = 0; i < self->metric_count; i++) {
		measure kind = measure_of(&self->runs[0].shown->loaded.profile.metrics[i]);

		page_separate(out, i);
		sink_text(out, "{\"name\":");
		escape_to_json(out, slice_of(kind.name));
		page_number(out, ",\"factor\":", (uint64_t) kind.factor);
		sink_text(out, ",\"unit\":");
		escape_to_json(out, slice_of(units[kind.unit]));
		sink_text(out, "}");
	}
}

static void write_repeats(const page_data *self, sink *out)
{
	const page_run *run = &self->runs[0];
	vector repeats = repeats_find(run->shown);

	for (uint32_t i = 0, written = 0; i < repeats.count; i++) {
		const repeat *found = vector_at(&repeats, i);

		if (found->shape.length) {
			page_separate(out, written++);
			sink_text(out, "{\"shape\":");
			escape_to_json(out, found->shape);
			page_number(out, ",\"row\":", run->rows[call_site_function(found->query->site)]);
			page_number(out, ",\"calls\":", found->query->calls);
			page_number(out, ",\"origin\":", run->rows[found->origin->caller]);
			page_number(out, ",\"line\":", call_site_line(found->origin->site));
			page_list(out, ",\"costs\":", call_edge_inclusive(&run->shown->totals.graph, found->query),
				self->metric_count);
			sink_text(out, "}");
		}
	}
	vector_free(&repeats);
}

void page_data_write(page_data *self, sink *out)
{
	page_number(out, "{\"metric\":", self->runs[0].shown->metric);
	sink_text(out, ",\"metrics\":[");
	write_metrics(self, out);
	sink_text(out, "],\n\"functions\":");
	page_functions_write(self, out);
	sink_text(out, ",\n\"runs\":[");
	for (uint32_t i = 0; i < self->run_count; i++) {
		page_separate(out, i);
		page_run_write(self, &self->runs[i], out);
	}
	sink_text(out, "],\n\"repeats\":[");
	write_repeats(self, out);
	sink_text(out, "],\n\"tree\":");
	page_tree_write(self, out);
	sink_text(out, ",\n\"sources\":");
	page_sources_write(self, out);
	sink_text(out, ",\n\"graphs\":");
	page_graphs_write(self, out);
	sink_text(out, "}");
}
