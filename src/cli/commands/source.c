#include "cli/commands/commands.h"
#include "cli/analysis/line_costs.h"
#include "cli/render/profile_json.h"
#include "cli/render/listing.h"
#include "cli/support/messages.h"
#include "cli/support/source_files.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/path.h"
#include "cli/support/terminal.h"

#include <errno.h>
#include <stdlib.h>

#define CONTEXT_LINES 3
#define TAB "    "

static FILE *open_source(const options *given, const char *original_path)
{
	char *path = source_files_locate(given, original_path);
	FILE *source = source_files_open(path);

	if (!source) {
		report("cannot read %s: %s; if the source is elsewhere, use --source-map OLD=NEW", path,
			strerror(errno));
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
	double least_percent = given->least_percent ? options_number("--min", given->least_percent) : 0;

	return 100 * (double) (cost_of(shown, line, false) + cost_of(shown, line, true)) >=
		least_percent * (double) view_total(shown);
}

static void print_code(const char *code)
{
	while (*code && strcmp(code, "\n") != 0 && strcmp(code, "\r\n") != 0) {
		size_t length = strcspn(code, " \t\r\n");

		if (length || *code == '\r') {
			length += !length;
			terminal_text(stdout, (slice){code, length});
		} else {
			printf("%s", *code == '\t' ? TAB : " ");
		}
		code += length + !length;
	}
	putchar('\n');
}

static void print_line(const view *shown, const call_edge *line, uint32_t number, const char *code)
{
	for (int i = 0; i < 2; i++) {
		if (cost_of(shown, line, i)) {
			listing_cost(stdout, shown, cost_of(shown, line, i));
		} else {
			listing_cost_title(stdout, shown, "");
		}
	}
	printf("%s%5u%s  ", terminal_faint(stdout), number, terminal_plain(stdout));
	print_code(code);
}

/* `order` ranks the file's lines by descending negated number, which is to say in order. */
static void print_file(const view *shown, const call_graph *lines, const vector *order, FILE *source)
{
	char *code = NULL;
	size_t capacity = 0;
	uint32_t number = 0, last_costly = 0;

	listing_cost_title(stdout, shown, "self");
	listing_cost_title(stdout, shown, "in calls");
	puts(" line");
	for (uint32_t i = 0; i < order->count || number < last_costly + CONTEXT_LINES;) {
		const call_edge *next =
			i < order->count ? call_graph_edge(lines, VECTOR_ITEMS(order, ranked)[i].number) : NULL;
		uint32_t next_line = next ? call_site_line(next->site) : UINT32_MAX;
		bool has_code = source && getline(&code, &capacity, source) >= 0;

		if (!has_code && !next) {
			break;
		}
		number = has_code ? number + 1 : next_line;
		if (number == next_line) {
			print_line(shown, next, number, has_code ? code : "");
			last_costly = number;
			i++;
		} else if (next_line - number <= CONTEXT_LINES ||
			(last_costly && number <= last_costly + CONTEXT_LINES)) {
			print_line(shown, NULL, number, code);
		} else if (next_line - number == CONTEXT_LINES + 1 && last_costly) {
			puts("...");
		}
	}
	free(code);
}

static void print_json_lines(const view *shown, const options *given, const call_graph *lines)
{
	const metric *chosen = &shown->loaded.profile.metrics[shown->metric];

	json_open_profile(shown);
	printf(",\"lines\":[");
	for (uint32_t i = 0, printed = 0; i < lines->edges.count; i++) {
		const call_edge *line = call_graph_edge(lines, i);

		if (!is_wanted(shown, given, line)) {
			continue;
		}
		printf("%s\n{\"file\":", printed++ ? "," : "");
		json_string(symbols_file_name(&shown->loaded.symbols, line->caller));
		printf(",\"line\":%u", call_site_line(line->site));
		json_cost("self_", chosen, (double) cost_of(shown, line, false));
		json_cost("called_", chosen, (double) cost_of(shown, line, true));
		putchar('}');
	}
	puts("\n]}");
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
			FILE *source = open_source(given, path.bytes);

			ranked_sort(&order);
			printf("%s", terminal_bold(stdout));
			terminal_text(stdout, path);
			printf("%s\n", terminal_plain(stdout));
			print_file(shown, lines, &order, source);
			if (source) {
				(void) fclose(source);
			}
		}
	}
	vector_free(&order);
}

static bool is_in_file(const view *shown, uint32_t function, const char *wanted)
{
	slice path = view_file(shown, function);
	size_t length = strlen(wanted);

	return path.length >= length && strcmp(path.bytes + path.length - length, wanted) == 0 &&
		(path.length == length || path_is_separator(path.bytes[path.length - length - 1]));
}

static int run(const options *given)
{
	call_graph lines;
	view shown;
	bool *matches;

	if (given->operand_count < 1 || given->operand_count > 2) {
		fail("source takes a function's or a source file's name, and then a profile if it is not the newest");
	}
	view_open_after_name(&shown, given);

	uint32_t count = view_match(&shown, given->operands[0], &matches);
	call_graph_init(&lines, shown.loaded.profile.metric_count);
	for (uint32_t function = 0; function < shown.totals.functions.count; function++) {
		bool wanted = count ? matches[function]
							: totals_function(&shown.totals, function)->present &&
				is_in_file(&shown, function, given->operands[0]);

		if (wanted && !slice_is(view_file(&shown, function), SYMBOL_INTERNAL_FILE)) {
			line_costs_add(&lines, &shown, function);
		}
	}
	if (!lines.edges.count && count) {
		fail("%s has no PHP source; try php-profiler callers", given->operands[0]);
	} else if (!lines.edges.count) {
		view_fail_unmatched(&shown, given->operands[0]);
	}
	if (given->json) {
		print_json_lines(&shown, given, &lines);
	} else {
		print_files(&shown, given, &lines);
	}
	call_graph_free(&lines);
	free(matches);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command source_command = {
	.name = "source",
	.operands = "NAME [FILE]",
	.summary = "Prints a function's or a file's source with its costs.",
	.details = "A traced function's self cost stands on its first line. Sampling gives each line its own.\n\n"
			   "  php-profiler source 'App\\Cart->total'\n"
			   "  php-profiler source --source-map /var/www=. Cart.php cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_SOURCE | TAKES_LINES | TAKES_JSON,
	.run = run,
};
