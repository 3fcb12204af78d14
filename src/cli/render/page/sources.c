/* The source of the shown run's functions, with the costs of their lines. Only the lines that the page can
 * show are included, first those that the explanation links to, then the user's own, and then by cost. */
#include "cli/analysis/line_costs.h"
#include "cli/analysis/ranking.h"
#include "cli/render/page/data.h"
#include "cli/render/page/shareable.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

#define BUDGET_BYTES (1 << 20)
#define MOST_FUNCTIONS 5000
#define LONGEST_LINE_BYTES 300
#define LINE_FRAMING_BYTES 10
/* Of a longer function, only the lines around those with a cost are shown. */
#define LONGEST_BODY_LINES 1000
#define CONTEXT_LINES 3

typedef struct excerpts {
	const page_data *data;
	const view *shown;
	json *out;
	/* By file id. */
	shareable_file *files;
	/* An edge from a file to a line, whose count is the row that has that function's code. */
	call_graph detailed;
	size_t spent_bytes;
} excerpts;

static const shareable_file *file_of(excerpts *self, uint32_t function)
{
	uint32_t file = view_symbol(self->shown, function)->file;

	if (!self->files[file].lines) {
		self->files[file] = shareable_file_read(self->shown, file, self->data->given);
	}
	return &self->files[file];
}

/* The largest among the metrics. */
static double share_of(const excerpts *self, const uint64_t *costs)
{
	double share = 0;

	for (uint32_t i = 0; i < self->data->metric_count; i++) {
		share = fmax(share, (double) costs[i] / fmax((double) self->shown->totals.sums[i], 1));
	}
	return share;
}

/* By line number, for the caller to free. */
static bool *choose_lines(const view *shown, uint32_t function, const shareable_file *source)
{
	const function_symbol *symbol = view_symbol(shown, function);
	uint32_t first = symbol->line, count = source->line_count;
	uint32_t last = is_top_level(symbol) || first > count ? 0 : source->lines[first].function_end;
	bool *chosen = new_array(count + 1, sizeof(*chosen));

	for (uint32_t number = first; number <= last; number++) {
		chosen[number] = last - first < LONGEST_BODY_LINES || number <= first + CONTEXT_LINES;
	}
	for (uint32_t i = 0; i < totals_function(&shown->totals, function)->edge_count; i++) {
		call_site site = totals_edge(&shown->totals, function, i)->site;
		int64_t line = call_site_line(site);

		for (int64_t near = line - CONTEXT_LINES; near <= line + CONTEXT_LINES; near++) {
			if (near >= first && near <= last) {
				chosen[near] = true;
			}
		}
		/* Self cost stands on the first line for want of a better one. */
		if (line <= count && (line != first || call_site_function(site) != SYMBOL_NONE)) {
			chosen[line] = true;
		}
	}
	return chosen;
}

static void write_code_lines(excerpts *self, uint32_t function)
{
	const shareable_file *source = file_of(self, function);
	bool *chosen = choose_lines(self->shown, function, source);

	if (source->change) {
		json_text(self->out, "change", source->change);
	}
	json_open_array(self->out, "code");
	for (uint32_t number = 1; number <= source->line_count; number++) {
		shareable_line line = source->lines[number];

		if (chosen[number] && !line.is_omitted) {
			json_open_array(self->out, NULL);
			json_number(self->out, NULL, number);
			json_code(
				self->out, NULL, (slice){source->text.items + line.start, line.length}, LONGEST_LINE_BYTES);
			json_close_array(self->out);
			self->spent_bytes +=
				(line.length < LONGEST_LINE_BYTES ? line.length : LONGEST_LINE_BYTES) + LINE_FRAMING_BYTES;
		}
	}
	json_close_array(self->out);
	free(chosen);
}

/* The details of one function share its code. Returns the row that has it, or 0 if that is up to this one. */
static uint32_t find_twin(excerpts *self, uint32_t function)
{
	const function_symbol *symbol = view_symbol(self->shown, function);

	if (!symbol->detail_kind) {
		return 0;
	}

	uint32_t number = call_graph_add(&self->detailed, symbol->file, call_site_of(SYMBOL_NONE, symbol->line));
	require_memory(number != CALL_GRAPH_NONE);

	call_edge *known = call_graph_edge(&self->detailed, number);
	uint32_t twin = (uint32_t) known->calls;
	known->calls = twin ? twin : self->data->runs[0].rows[function];
	return twin;
}

static void write_function(excerpts *self, uint32_t function)
{
	uint32_t twin = find_twin(self, function);
	call_graph lines;

	call_graph_init(&lines, self->data->metric_count);
	line_costs_add(&lines, self->shown, function);
	json_open_array(self->out, "costs");
	for (uint32_t i = 0; i < lines.edges.count; i++) {
		call_edge *line = call_graph_edge(&lines, i);

		json_open_array(self->out, NULL);
		json_number(self->out, NULL, call_site_line(line->site));
		json_numbers(self->out, NULL, call_edge_self(line), lines.metric_count);
		json_numbers(self->out, NULL, call_edge_inclusive(&lines, line), lines.metric_count);
		json_bool(self->out, NULL, !line_costs_is_known(line));
		json_close_array(self->out);
	}
	json_close_array(self->out);
	if (twin) {
		json_number(self->out, "code", twin);
	} else if (self->data->given->no_source || self->spent_bytes > BUDGET_BYTES) {
		json_text(self->out, "code", self->data->given->no_source ? "withheld" : "cheap");
	} else if (!file_of(self, function)->line_count) {
		json_text(self->out, "code", self->data->given->source_roots.count ? "confined" : "unreadable");
	} else {
		write_code_lines(self, function);
	}
	call_graph_free(&lines);
}

void page_sources_write(page_data *self, json *out)
{
	const view *shown = self->runs[0].shown;
	uint32_t file_count = shown->loaded.symbols.files.ranges.count;
	excerpts all = {
		.data = self, .shown = shown, .out = out, .files = new_array(file_count, sizeof(shareable_file))};
	vector order = VECTOR_OF(ranked);

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (view_has(shown, function) && view_symbol(shown, function)->line &&
			!view_is_internal(shown, function)) {
			ranked_add(&order,
				2 * page_explanation_leads_to(self, function) + !view_is_library(shown, function) +
					share_of(&all, totals_inclusive(&shown->totals, function)),
				function);
		}
	}
	ranked_sort(&order);
	call_graph_init(&all.detailed, 1);
	json_open_object(out, "sources");
	for (uint32_t i = 0; i < order.count && i < MOST_FUNCTIONS; i++) {
		char *row = formatted("%u", self->runs[0].rows[ranked_number(&order, i)]);

		json_open_object(out, row);
		write_function(&all, ranked_number(&order, i));
		json_close_object(out);
		free(row);
	}
	json_close_object(out);
	self->holds_source = all.spent_bytes;
	json_bool(out, "holdsSource", self->holds_source);
	for (uint32_t file = 0; file < file_count; file++) {
		shareable_file_free(&all.files[file]);
	}
	free(all.files);
	call_graph_free(&all.detailed);
	vector_free(&order);
}
