/* The source of the shown run's functions, with the costs of their lines. Only the lines that the page can
 * show are included, those of the costliest functions first. */
#include "base/escape.h"
#include "cli/analysis/line_costs.h"
#include "cli/analysis/pattern.h"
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
	sink *out;
	/* By file id. */
	source_file *files;
	/* An edge from a file to a line, whose count is the row that has that function's code. */
	call_graph labelled;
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

/* Unlike a name, source keeps its spaces and percent signs. */
static void write_code(excerpts *self, slice line)
{
	slice rest = escape_cut(line, LONGEST_LINE_BYTES);

	self->spent_bytes += rest.length + strlen("[1000,\"\"],");
	sink_text(self->out, ",\"");
	while (rest.length) {
		size_t length = escape_printable_length(rest);

		if (length) {
			sink_text(self->out, *rest.bytes == '"' || *rest.bytes == '\\' ? "\\" : "");
			sink_bytes(self->out, rest.bytes, length);
		} else {
			sink_text(self->out, *rest.bytes == '\t' ? "\\t" : "\\ufffd");
		}
		rest = (slice){rest.bytes + length + !length, rest.length - length - !length};
	}
	sink_text(self->out, line.length > LONGEST_LINE_BYTES ? "\\u2026\"" : "\"");
}

/* By line number, for the caller to free. */
static bool *choose_lines(
	const excerpts *self, const source_text *source, const call_graph *lines, uint32_t first)
{
	uint32_t count = source_text_line_count(source);
	uint32_t last = first && first <= count ? source_text_function_end(source, first) : 0;
	bool *chosen = allocated(calloc(count + 1, sizeof(*chosen)));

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
	const function_symbol *symbol = symbols_function(&self->shown->loaded.symbols, function);
	const source_text *source = text_of(self, symbol->file);
	bool *chosen = choose_lines(self, source, lines, symbol->line);

	sink_text(self->out, source_text_line_count(source) ? "[" : "\"unreadable\"");
	for (uint32_t number = 1, written = 0; number <= source_text_line_count(source); number++) {
		if (chosen[number]) {
			page_number(self->out, written++ ? ",[" : "[", number);
			write_code(self, source_text_line(source, number));
			sink_text(self->out, "]");
		}
	}
	sink_text(self->out, source_text_line_count(source) ? "]" : "");
	free(chosen);
}

/* The labels of one function share its code. Returns the row that has it, or 0 if that is up to this one. */
static uint32_t find_twin(excerpts *self, uint32_t function)
{
	const function_symbol *symbol = symbols_function(&self->shown->loaded.symbols, function);
	slice name = view_name(self->shown, function);

	if (pattern_without_label(name).length == name.length) {
		return 0;
	}

	uint32_t number = call_graph_add(&self->labelled, symbol->file, call_site_of(SYMBOL_NONE, symbol->line));
	require_memory(number != CALL_GRAPH_NONE);

	call_edge *known = call_graph_edge(&self->labelled, number);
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
	sink_text(self->out, "{\"costs\":[");
	for (uint32_t i = 0; i < lines.edges.count; i++) {
		call_edge *line = call_graph_edge(&lines, i);

		page_number(self->out, i ? ",[" : "[", call_site_line(line->site));
		page_list(self->out, ",", call_edge_self(line), lines.metric_count);
		page_list(self->out, ",", call_edge_inclusive(&lines, line), lines.metric_count);
		sink_text(self->out, "]");
	}
	sink_text(self->out, "],\"code\":");
	if (twin) {
		sink_number(self->out, twin);
	} else if (self->data->given->no_source || self->spent_bytes > BUDGET_BYTES) {
		sink_text(self->out, self->data->given->no_source ? "\"withheld\"" : "\"cheap\"");
	} else {
		write_code_lines(self, function, &lines);
	}
	sink_text(self->out, "}");
	call_graph_free(&lines);
}

void page_sources_write(page_data *self, sink *out)
{
	const view *shown = self->runs[0].shown;
	uint32_t file_count = shown->loaded.symbols.files.ranges.count;
	excerpts all = {.data = self,
		.shown = shown,
		.out = out,
		.files = allocated(calloc(file_count, sizeof(source_file)))};
	vector order = VECTOR_OF(ranked);

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (totals_function(&shown->totals, function)->present &&
			symbols_function(&shown->loaded.symbols, function)->line &&
			!slice_is(view_file(shown, function), SYMBOL_INTERNAL_FILE)) {
			ranked_add(&order, share_of(&all, totals_inclusive(&shown->totals, function)), function);
		}
	}
	ranked_sort(&order);
	call_graph_init(&all.labelled, 1);
	sink_text(out, "{");
	for (uint32_t i = 0; i < order.count && i < MOST_FUNCTIONS; i++) {
		uint32_t function = VECTOR_ITEMS(&order, ranked)[i].number;

		page_number(out, i ? ",\n\"" : "\"", self->runs[0].rows[function]);
		sink_text(out, "\":");
		write_function(&all, function);
	}
	sink_text(out, "}");
	self->holds_source = all.spent_bytes;
	for (uint32_t file = 0; file < file_count; file++) {
		source_text_free(&all.files[file].text);
	}
	free(all.files);
	call_graph_free(&all.labelled);
	vector_free(&order);
}
