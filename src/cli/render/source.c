#include "cli/render/answers.h"

#include "cli/analysis/line_costs.h"
#include "cli/analysis/source_changes.h"
#include "cli/render/listing.h"
#include "cli/render/profile_json.h"
#include "cli/support/messages.h"
#include "cli/support/source_files.h"
#include "cli/support/terminal.h"

#include <errno.h>
#include <stdlib.h>

#define CONTEXT_LINES 3
#define TAB "    "

static source_text read_source(const view *shown, const options *given, uint32_t file)
{
	char *path = source_files_locate(given, symbols_file_name(&shown->loaded.symbols, file).bytes);
	FILE *opened = source_files_open(given, path);

	if (!opened) {
		report("cannot read %s: %s; if the source is elsewhere, use --source-map OLD=NEW", path,
			strerror(errno));
	}

	source_text source = source_text_read(opened);
	const char *change = source_change_of(shown, file, path, &source);
	if (change) {
		report("warning: %s %s", path, change);
	}
	free(path);
	return source;
}

/* Its own cost, or that of its calls. */
static uint64_t cost_of(const view *shown, const call_edge *line, bool called)
{
	return line ? line->costs[called * shown->loaded.profile.metric_count + shown->metric] : 0;
}

static bool is_wanted(const view *shown, const options *given, const call_edge *line)
{
	return !line_costs_is_known(line) ||
		(double) (cost_of(shown, line, false) + cost_of(shown, line, true)) >=
		options_least_share(given, 0) * (double) view_total(shown);
}

static void print_code(slice code)
{
	for (size_t start = 0, end = 0; end <= code.length; end++) {
		if (end == code.length || code.bytes[end] == ' ' || code.bytes[end] == '\t') {
			terminal_text(stdout, (slice){code.bytes + start, end - start});
			printf("%s", end == code.length ? "\n" : code.bytes[end] == ' ' ? " " : TAB);
			start = end + 1;
		}
	}
}

static void print_line(const view *shown, const call_edge *line, uint32_t number, slice code)
{
	for (int i = 0; i < 2; i++) {
		bool is_known = !i || !line || line_costs_is_known(line);

		if (cost_of(shown, line, i) || !is_known) {
			listing_call_cost(stdout, shown, cost_of(shown, line, i), is_known);
		} else {
			listing_cost_title(stdout, shown, "");
		}
	}
	printf("%s%5u%s  ", terminal_faint(stdout), number, terminal_plain(stdout));
	print_code(code);
}

/* `order` ranks the file's lines by descending negated number, which is to say in order. */
static void print_file(
	const view *shown, const call_graph *lines, const vector *order, const source_text *source)
{
	uint32_t number = 0, last_costly = 0;

	listing_cost_title(stdout, shown, "self");
	listing_cost_title(stdout, shown, "in calls");
	puts(" line");
	for (uint32_t i = 0; i < order->count || number < last_costly + CONTEXT_LINES;) {
		const call_edge *next = i < order->count ? call_graph_edge(lines, ranked_number(order, i)) : NULL;
		uint32_t next_line = next ? call_site_line(next->site) : UINT32_MAX;
		bool has_code = number < source_text_line_count(source);

		if (!has_code && !next) {
			break;
		}
		number = has_code ? number + 1 : next_line;
		if (number == next_line) {
			print_line(shown, next, number, has_code ? source_text_line(source, number) : slice_of(""));
			last_costly = number;
			i++;
		} else if (next_line - number <= CONTEXT_LINES ||
			(last_costly && number <= last_costly + CONTEXT_LINES)) {
			print_line(shown, NULL, number, source_text_line(source, number));
		} else if (next_line - number == CONTEXT_LINES + 1 && last_costly) {
			puts("...");
		}
	}
}

static void write_lines(const view *shown, const options *given, const call_graph *lines)
{
	json *out = answer_open(shown);

	json_open_array(out, "lines");
	for (uint32_t i = 0; i < lines->edges.count; i++) {
		const call_edge *line = call_graph_edge(lines, i);

		if (is_wanted(shown, given, line)) {
			json_open_row(out);
			json_string(out, "file", symbols_file_name(&shown->loaded.symbols, line->caller));
			json_number(out, "line", call_site_line(line->site));
			json_cost(out, "self_", view_metric(shown), (double) cost_of(shown, line, false));
			json_call_cost(out, "called_", shown, cost_of(shown, line, true), line_costs_is_known(line));
			json_close_object(out);
		}
	}
	json_close_rows(out);
	answer_close();
}

static void print_files(const view *shown, const options *given, const call_graph *lines)
{
	vector order = VECTOR_OF(ranked);

	listing_heading(stdout, shown);
	for (uint32_t file = 0; file < shown->loaded.symbols.files.ranges.count; file++) {
		slice path = symbols_file_name(&shown->loaded.symbols, file);

		vector_truncate(&order, 0);
		for (uint32_t i = 0; i < lines->edges.count; i++) {
			if (call_graph_edge(lines, i)->caller == file &&
				is_wanted(shown, given, call_graph_edge(lines, i))) {
				ranked_add(&order, -(double) call_site_line(call_graph_edge(lines, i)->site), i);
			}
		}
		if (order.count) {
			source_text source = read_source(shown, given, file);

			ranked_sort(&order);
			printf("%s", terminal_bold(stdout));
			terminal_text(stdout, path);
			printf("%s\n", terminal_plain(stdout));
			print_file(shown, lines, &order, &source);
			source_text_free(&source);
		}
	}
	listing_bounds_note(stdout, shown);
	vector_free(&order);
}

void render_source(const view *shown, const call_graph *lines, const options *given)
{
	(given->json ? write_lines : print_files)(shown, given, lines);
}
