/* The source of the shown run's functions, with the costs of their lines. Only the lines that the page can
 * show are included, those of the costliest functions first. */
#include "cli/analysis/line_costs.h"
#include "cli/analysis/ranking.h"
#include "cli/render/page/data.h"
#include "cli/support/source_text.h"
#include "cli/support/messages.h"
#include "cli/support/source_files.h"

#include <math.h>
#include <stdlib.h>

#define BUDGET_BYTES (1 << 20)
#define MOST_FUNCTIONS 5000
#define LONGEST_LINE_BYTES 300
#define LINE_FRAMING_BYTES 10
#define CONTEXT_LINES 2
/* Outside a function's body, a line is shown if it has this share of some metric. That keeps out most of a
 * configuration file. */
#define LEAST_LOOSE_SHARE 0.002

typedef struct source_file {
	bool opened;
	source_text text;
} source_file;

typedef struct excerpts {
	const page_data *data;
	const view *shown;
	json *out;
	/* By file id. */
	source_file *files;
	/* An edge from a file to a line, whose count is the row that has that function's code. */
	call_graph detailed;
	size_t spent_bytes;
} excerpts;

static const source_text *text_of(excerpts *self, uint32_t file)
{
	if (!self->files[file].opened) {
		char *path = source_files_locate(
			self->data->given, symbols_file_name(&self->shown->loaded.symbols, file).bytes);

		self->files[file] = (source_file){true, source_text_read(source_files_open(path))};
		free(path);
	}
	return &self->files[file].text;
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
static bool *choose_lines(
	const excerpts *self, const source_text *source, const call_graph *lines, uint32_t first)
{
	uint32_t count = source_text_line_count(source);
	uint32_t last = first && first <= count ? source_text_function_end(source, first) : 0;
	bool *chosen = new_array(count + 1, sizeof(*chosen));

	for (uint32_t number = first; last && number <= last; number++) {
		chosen[number] = true;
	}
	for (uint32_t i = 0; i < lines->edges.count; i++) {
		call_edge *line = call_graph_edge(lines, i);
		uint64_t number = call_site_line(line->site),
				 near = number > CONTEXT_LINES ? number - CONTEXT_LINES : 1;
		double share =
			fmax(share_of(self, call_edge_self(line)), share_of(self, call_edge_inclusive(lines, line)));

		if ((number < first || number > last) && share >= LEAST_LOOSE_SHARE) {
			while (near <= number + CONTEXT_LINES && near <= count) {
				chosen[near++] = true;
			}
		}
	}
	return chosen;
}

static void write_code_lines(excerpts *self, uint32_t function, const call_graph *lines)
{
	const function_symbol *symbol = view_symbol(self->shown, function);
	const source_text *source = text_of(self, symbol->file);
	bool *chosen = choose_lines(self, source, lines, symbol->line);

	json_open_array(self->out, "code");
	for (uint32_t number = 1; number <= source_text_line_count(source); number++) {
		if (chosen[number]) {
			slice line = source_text_line(source, number);

			json_open_array(self->out, NULL);
			json_number(self->out, NULL, number);
			json_code(self->out, NULL, line, LONGEST_LINE_BYTES);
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
		json_close_array(self->out);
	}
	json_close_array(self->out);
	if (twin) {
		json_number(self->out, "code", twin);
	} else if (self->data->given->no_source || self->spent_bytes > BUDGET_BYTES) {
		json_text(self->out, "code", self->data->given->no_source ? "withheld" : "cheap");
	} else if (!source_text_line_count(text_of(self, view_symbol(self->shown, function)->file))) {
		json_text(self->out, "code", "unreadable");
	} else {
		write_code_lines(self, function, &lines);
	}
	call_graph_free(&lines);
}

void page_sources_write(page_data *self, json *out)
{
	const view *shown = self->runs[0].shown;
	uint32_t file_count = shown->loaded.symbols.files.ranges.count;
	excerpts all = {
		.data = self, .shown = shown, .out = out, .files = new_array(file_count, sizeof(source_file))};
	vector order = VECTOR_OF(ranked);

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (view_has(shown, function) && view_symbol(shown, function)->line &&
			!view_is_internal(shown, function)) {
			ranked_add(&order, share_of(&all, totals_inclusive(&shown->totals, function)), function);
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
	for (uint32_t file = 0; file < file_count; file++) {
		source_text_free(&all.files[file].text);
	}
	free(all.files);
	call_graph_free(&all.detailed);
	vector_free(&order);
}
