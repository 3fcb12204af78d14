#include "cli/render/listing.h"

#include "cli/support/messages.h"
#include "cli/support/terminal.h"

static void print_note(FILE *out, const char *prefix, note shown)
{
	if (shown.value.length) {
		(void) fprintf(out, "  %s", prefix);
		terminal_text(out, shown.name);
		(void) fputs(": ", out);
		terminal_text(out, shown.value);
		(void) fputc('\n', out);
	}
}

void listing_heading(FILE *out, const view *shown)
{
	static const char *const worth_showing[] = {"Request", "Ended", "Wall time", "Overhead removed",
		NOTE_SAMPLES, "Interval", "Merged", NOTE_PATHS, NOTE_REGIONS, NOTE_INCOMPLETE};
	const profile *source = &shown->loaded.profile;
	note label;

	(void) fputs(terminal_bold(out), out);
	terminal_text(out, slice_of(source->command[0] ? source->command : shown->path));
	for (uint32_t i = 0; i < source->metric_count; i++) {
		measure kind = measure_of(&source->metrics[i]);

		(void) fprintf(out, "%s%s %s", i ? ", " : ": ",
			amount_format((double) shown->totals.sums[i] * kind.factor, kind.unit).bytes, kind.name);
	}
	(void) fprintf(out, "%s\n%s", terminal_plain(out), terminal_faint(out));
	print_note(out, "", (note){slice_of("File"), slice_of(shown->path)});
	for (size_t i = 0; i < sizeof(worth_showing) / sizeof(*worth_showing); i++) {
		print_note(out, "", (note){slice_of(worth_showing[i]), view_note(shown, worth_showing[i])});
	}
	for (size_t cursor = 0; facts_next(&shown->loaded.labels, &cursor, &label);) {
		print_note(out, "Label ", label);
	}
	(void) fprintf(out, "%s\n", terminal_plain(out));
}

int listing_cost(FILE *out, const view *shown, uint64_t cost)
{
	double share = view_total(shown) ? (double) cost / (double) view_total(shown) : 0;
	int columns = fprintf(out, "%*s %5.1f%%", shown->measure.unit == UNIT_COUNT ? 14 : 9,
		amount_format((double) cost * shown->measure.factor, shown->measure.unit).bytes, 100 * share);

	if (shown->samples > 0) {
		/* The sign takes two bytes and one column. */
		columns += fprintf(out, " ±%-4.1f", 100 * view_margin(shown, share)) - 1;
	}
	return columns + fprintf(out, "  ");
}

int listing_cost_title(FILE *out, const view *shown, const char *title)
{
	return fprintf(
		out, "%*s%*s", shown->measure.unit == UNIT_COUNT ? 21 : 16, title, shown->samples > 0 ? 8 : 2, "");
}

int listing_calls(FILE *out, const view *shown, uint64_t calls)
{
	return shown->counts_calls ? fprintf(out, "%11s  ", amount_format((double) calls, UNIT_COUNT).bytes) : 0;
}

int listing_calls_title(FILE *out, const view *shown)
{
	return shown->counts_calls ? fprintf(out, "%11s  ", "calls") : 0;
}

void listing_functions(FILE *out, const view *shown, const vector *functions, size_t limit)
{
	(void) fputs(terminal_bold(out), out);
	listing_cost_title(out, shown, "self");
	listing_cost_title(out, shown, "inclusive");
	listing_calls_title(out, shown);
	(void) fprintf(out, "function%s\n", terminal_plain(out));
	for (uint32_t i = 0; i < functions->count && i < limit; i++) {
		uint32_t function = VECTOR_ITEMS(functions, ranked)[i].number;
		int used = listing_cost(out, shown, totals_self(&shown->totals, function)[shown->metric]);

		used += listing_cost(out, shown, totals_inclusive(&shown->totals, function)[shown->metric]);
		used += listing_calls(out, shown, totals_function(&shown->totals, function)->calls);
		terminal_fit(out, view_name(shown, function), used);
		(void) fputc('\n', out);
	}
	listing_legend(out);
}

void listing_legend(FILE *out)
{
	(void) fprintf(out,
		"\n%sSelf is a function's own cost, and sums to 100%%. Inclusive adds what it calls.%s\n",
		terminal_faint(out), terminal_plain(out));
}

vector listing_rank_functions(const view *shown, const char *key)
{
	vector functions = VECTOR_OF(ranked);
	bool by_self = strcmp(key, "self") == 0, by_calls = strcmp(key, "calls") == 0;

	if (!by_self && !by_calls && strcmp(key, "inclusive") != 0) {
		fail("--sort takes self, inclusive or calls, not '%s'", key);
	}
	if (by_calls && !shown->counts_calls) {
		fail("%s has no counts of calls to sort by", shown->path);
	}
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		const function_totals *sums = totals_function(&shown->totals, function);
		const uint64_t *costs =
			by_self ? totals_self(&shown->totals, function) : totals_inclusive(&shown->totals, function);

		if (sums->present) {
			ranked_add(&functions, (double) (by_calls ? sums->calls : costs[shown->metric]), function);
		}
	}
	ranked_sort(&functions);
	return functions;
}
