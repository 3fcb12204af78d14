#include "cli/render/listing.h"

#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"
#include "format/notes.h"
#include "model/columns.h"

#include <stdlib.h>

static bool has_printed_bound;

static void print_fact(FILE *out, const char *prefix, fact shown)
{
	char buffer[NOTE_BYTES];
	note words = note_of(&shown, buffer);

	if (words.value.length) {
		(void) fprintf(out, "  %s", prefix);
		terminal_text(out, words.name);
		(void) fputs(": ", out);
		terminal_text(out, words.value);
		(void) fputc('\n', out);
	}
}

static bool is_routine(fact shown)
{
	return shown.kind == FACT_WALL_NS || shown.kind == FACT_OVERHEAD_NS ||
		(shown.kind == FACT_ENDING && shown.number == ENDED_NORMALLY);
}

static void print_heading(FILE *out, const view *shown, uint32_t total_count)
{
	static const fact_kind worth_showing[] = {FACT_REQUEST, FACT_JOB, FACT_ENDING, FACT_STACK, FACT_WALL_NS,
		FACT_OVERHEAD_NS, FACT_SAMPLES, FACT_WALL_INTERVAL_NS, FACT_CPU_INTERVAL_NS, FACT_INTERVAL_BYTES,
		FACT_RUNS_MERGED, FACT_PATHS_INEXACT, FACT_REGIONS_SURPRISE, FACT_INCOMPLETE};
	const profile *source = &shown->loaded.profile;
	fact found;

	(void) fputs(terminal_bold(out), out);
	terminal_text(out, slice_of(source->command[0] ? source->command : shown->path));
	for (uint32_t i = 0; i < total_count; i++) {
		(void) fprintf(out, "%s%s %s", i ? ", " : ": ",
			amount_of_cost((double) shown->totals.sums[i], &source->metrics[i]).bytes,
			source->metrics[i].name);
	}
	(void) fprintf(out, "%s\n%s", terminal_plain(out), terminal_faint(out));
	print_fact(out, "", fact_named(slice_of("File"), slice_of(shown->path)));
	for (size_t i = 0; i < sizeof(worth_showing) / sizeof(*worth_showing); i++) {
		if (facts_find(&source->facts, worth_showing[i], &found) && (total_count || !is_routine(found))) {
			print_fact(out, "", found);
		}
	}
	for (size_t cursor = 0; facts_next(source->labels, &cursor, &found);) {
		print_fact(out, "Label ", found);
	}
	(void) fprintf(out, "%s\n", terminal_plain(out));
}

void listing_heading(FILE *out, const view *shown)
{
	print_heading(out, shown, shown->loaded.profile.metric_count);
}

void listing_plain_heading(FILE *out, const view *shown)
{
	print_heading(out, shown, columns_count_asked_for(&shown->loaded.profile));
}

void listing_subject(FILE *out, const view *shown)
{
	print_heading(out, shown, 0);
}

int listing_call_cost(FILE *out, const view *shown, uint64_t cost, bool is_known)
{
	has_printed_bound |= !is_known;
	if (!is_known && !cost) {
		return listing_cost_title(out, shown, "unknown");
	}

	double share = view_share(shown, cost);
	char *amount =
		formatted("%s%s", is_known ? "" : ">", amount_of_cost((double) cost, view_metric(shown)).bytes);
	int columns =
		fprintf(out, "%*s %5.1f%%", view_metric(shown)->unit == UNIT_COUNT ? 14 : 9, amount, 100 * share);

	free(amount);
	if (shown->samples > 0) {
		/* The sign takes two bytes and one column. */
		columns += fprintf(out, " ±%-4.1f", 100 * view_margin(shown, share)) - 1;
	}
	return columns + fprintf(out, "  ");
}

int listing_cost(FILE *out, const view *shown, uint64_t cost)
{
	return listing_call_cost(out, shown, cost, true);
}

void listing_bounds_note(FILE *out, const view *shown)
{
	if (has_printed_bound) {
		(void) fprintf(out,
			"\n%s\">\" is a lower bound. The cost of a call that re-enters a function is unknown without its "
			"path;\n"
			"%s keeps the paths.%s\n",
			terminal_faint(out),
			facts_have(&shown->loaded.profile.facts, FACT_PATHS_INEXACT)
				? "phpprof, with a higher profiler.path_memory,"
				: "the format phpprof",
			terminal_plain(out));
	}
}

int listing_cost_title(FILE *out, const view *shown, const char *title)
{
	return fprintf(out, "%*s%*s", view_metric(shown)->unit == UNIT_COUNT ? 21 : 16, title,
		shown->samples > 0 ? 8 : 2, "");
}

int listing_calls(FILE *out, const view *shown, uint64_t calls)
{
	return shown->counts_calls ? fprintf(out, "%11s  ", amount_format((double) calls, UNIT_COUNT).bytes) : 0;
}

int listing_calls_title(FILE *out, const view *shown)
{
	return shown->counts_calls ? fprintf(out, "%11s  ", "calls") : 0;
}

static void print_own_line(FILE *out, const view *shown, const own_line *own, int indent)
{
	char *share = own->share < 0.995 && !own->is_estimate ? formatted("%.0f%% ", 100 * own->share)
														  : formatted("%s", "");
	char *words = formatted("%s%sfrom %s:%u, in %s", own->is_estimate ? "probably " : "", share,
		path_base_name(view_file(shown, own->edge->caller).bytes), call_site_line(own->edge->site),
		view_name(shown, own->edge->caller).bytes);

	(void) fputs(terminal_faint(out), out);
	terminal_fit(out, slice_of(words), fprintf(out, "%*s", indent + 2, ""));
	(void) fprintf(out, "%s\n", terminal_plain(out));
	free(words);
	free(share);
}

void listing_functions(
	FILE *out, const view *shown, const vector *functions, const own_line *own_lines, size_t limit)
{
	(void) fputs(terminal_bold(out), out);
	listing_cost_title(out, shown, "self");
	listing_cost_title(out, shown, "inclusive");
	listing_calls_title(out, shown);
	(void) fprintf(out, "function%s\n", terminal_plain(out));
	for (uint32_t i = 0; i < functions->count && i < limit; i++) {
		uint32_t function = ranked_number(functions, i);
		int used = listing_cost(out, shown, totals_self(&shown->totals, function)[shown->metric]);

		used += listing_cost(out, shown, totals_inclusive(&shown->totals, function)[shown->metric]);
		used += listing_calls(out, shown, totals_function(&shown->totals, function)->calls);
		terminal_fit(out, view_name(shown, function), used);
		(void) fputc('\n', out);
		if (own_lines && own_lines[function].edge) {
			print_own_line(out, shown, &own_lines[function], used);
		}
	}
	listing_legend(out);
}

void listing_outline_name(FILE *out, const view *shown, const outline_row *row, int used)
{
	used += row->frames > 1 ? fprintf(out, "... %u frames, from ", row->frames) : 0;
	terminal_fit(out, view_name(shown, call_tree_function(&shown->loaded.profile.tree, row->node)), used);
	(void) fputc('\n', out);
}

void listing_legend(FILE *out)
{
	(void) fprintf(out,
		"\n%sSelf is a function's own cost, and sums to 100%%. Inclusive adds what it calls.%s\n",
		terminal_faint(out), terminal_plain(out));
}
