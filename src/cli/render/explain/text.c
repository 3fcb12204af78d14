#include "cli/render/explain/text.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"

#include <stdlib.h>

#define BAR "##############################"
#define INDENT "   "
#define COLUMNS 100

static amount_text time_of(uint64_t time_ns)
{
	return amount_format((double) time_ns, UNIT_NS);
}

static void add_amount(text *out, bool is_known, amount_text amount, const char *what)
{
	if (is_known) {
		text_add(out, out->length ? ", " : "");
		text_add(out, amount.bytes);
		text_add(out, what);
	}
}

char *explanation_totals(const view *shown, const explanation *answer)
{
	char buffer[256];
	text words = TEXT_IN(buffer);
	metric_kind kind = shown->loaded.profile.metrics[answer->metric].kind;
	bool has_wall = profile_find_metric(&shown->loaded.profile, METRIC_CPU) < 0;

	add_amount(&words, has_wall, time_of(answer->wall_ns), " wall");
	add_amount(&words,
		answer->after_response_ns > answer->wall_ns / 20 && answer->total_ns == answer->wall_ns,
		time_of(answer->after_response_ns), " of it after the response");
	add_amount(&words, answer->has_cpu, time_of(answer->cpu_ns), " processor");
	add_amount(
		&words, answer->peak_bytes, amount_format((double) answer->peak_bytes, UNIT_BYTES), " peak memory");
	add_amount(
		&words, view_runs(shown) > 1, amount_format((double) view_runs(shown), UNIT_COUNT), " runs added up");
	return formatted("%s%s", words.bytes,
		kind == METRIC_ON_CPU        ? "; only processor time counts below"
			: kind == METRIC_OFF_CPU ? "; only waiting counts below"
									 : "");
}

char *explanation_lateness(const finding *found)
{
	if (found->after_response_ns <= found->time_ns / 20) {
		return formatted("%s", "");
	}
	return formatted("%s came after the response, and kept nobody waiting.",
		found->after_response_ns >= found->time_ns / 20 * 19 ? "This"
															 : time_of(found->after_response_ns).bytes);
}

/* Only for our own words. */
static void print_wrapped(FILE *out, const char *indent, const char *words)
{
	while (*words) {
		size_t length = strlen(words);

		if (length > COLUMNS - strlen(indent)) {
			for (length = COLUMNS - strlen(indent); length > 1 && words[length] != ' ';) {
				length--;
			}
		}
		(void) fprintf(out, "%s%.*s\n", indent, (int) length, words);
		words += length + (words[length] == ' ');
	}
}

/* The path is never cut, so that it can be opened. */
static void print_place(FILE *out, const view *shown, code_place place)
{
	bool has_file = view_file(shown, place.function).length;

	(void) fprintf(out, "%s%s", place.is_estimate ? "probably " : "", has_file ? "at " : "");
	terminal_text(out, view_file(shown, place.function));
	if (place.line) {
		(void) fprintf(out, ":%u", place.line);
	}
	if (!has_file || view_symbol(shown, place.function)->kind != SYMBOL_INCLUDE) {
		(void) fputs(has_file ? ", in " : "in ", out);
		terminal_text(out,
			view_symbol(shown, place.function)->kind == SYMBOL_CLOSURE ? slice_of("a closure")
																	   : view_name(shown, place.function));
	}
	(void) fputc('\n', out);
}

static void print_totals(FILE *out, const view *shown, const explanation *answer)
{
	char *totals = explanation_totals(shown, answer);

	(void) fprintf(out, "%s%s%s\n", terminal_bold(out), totals, terminal_plain(out));
	free(totals);
	if (answer->peak_place.function != SYMBOL_NONE) {
		(void) fputs("  The peak came ", out);
		if (answer->peak_function != answer->peak_place.function) {
			(void) fputs("in ", out);
			terminal_text(out, symbols_name_without_detail(&shown->loaded.symbols, answer->peak_function));
			(void) fputs(", reached ", out);
		}
		print_place(out, shown, answer->peak_place);
	}
}

static void print_layers(FILE *out, const explanation *answer)
{
	vector order = VECTOR_OF(ranked);

	for (layer i = 0; i < LAYER_COUNT; i++) {
		if (answer->layers[i].time_ns) {
			ranked_add(&order, (double) answer->layers[i].time_ns, i);
		}
	}
	ranked_sort(&order);
	(void) fputs(order.count ? "\n" : "", out);
	for (uint32_t i = 0; i < order.count; i++) {
		layer next = ranked_number(&order, i);
		uint64_t calls = answer->layers[next].calls;
		double percent = explanation_percent(answer, answer->layers[next].time_ns);
		int filled = (int) (percent / 100 * (double) strlen(BAR) + 0.5);

		(void) fprintf(out, "  %-8s%9s %5.1f%%", layer_names[next],
			time_of(answer->layers[next].time_ns).bytes, percent);
		if (calls) {
			(void) fprintf(out, "%12s call%s", amount_format((double) calls, UNIT_COUNT).bytes,
				calls > 1    ? "s"
					: filled ? " "
							 : "");
		}
		(void) fprintf(out, "%s%.*s\n", filled ? "  " : "", filled, BAR);
	}
	vector_free(&order);
}

static void print_finding(FILE *out, const view *shown, const explanation *answer, uint32_t index)
{
	const finding *found = vector_at(&answer->findings, index);
	char *lateness = explanation_lateness(found);

	(void) fprintf(out, "\n%s%u. %s (%.0f%%)  %s%s\n", terminal_bold(out), index + 1,
		time_of(found->time_ns).bytes, explanation_percent(answer, found->time_ns), found->text,
		terminal_plain(out));
	/* The place names a hot function. */
	if (found->evidence[0] && (found->culprit == SYMBOL_NONE || found->culprit != found->place.function)) {
		terminal_fit(out, slice_of(found->evidence), fprintf(out, INDENT));
		(void) fputc('\n', out);
	}
	if (found->place.function != SYMBOL_NONE) {
		(void) fputs(INDENT, out);
		print_place(out, shown, found->place);
	}
	print_wrapped(out, INDENT, lateness);
	print_wrapped(out, INDENT, found->advice);
	free(lateness);
}

void explanation_print(FILE *out, const view *shown, const explanation *answer, size_t limit)
{
	print_totals(out, shown, answer);
	print_layers(out, answer);
	for (uint32_t i = 0; i < answer->findings.count && i < limit; i++) {
		print_finding(out, shown, answer, i);
	}
	if (answer->findings.count > limit) {
		(void) fprintf(out, "\n%u more; php-profiler explain -n 0 shows all.\n",
			answer->findings.count - (uint32_t) limit);
	}
	(void) fputs(answer->findings.count ? "" : "\n" EXPLANATION_NO_FINDING "\n", out);
	for (uint32_t i = 0; i < answer->caveats.count; i++) {
		(void) fprintf(out, "%s%s%s%s\n", i ? "" : "\n", terminal_faint(out),
			VECTOR_ITEMS(&answer->caveats, const char *)[i], terminal_plain(out));
	}
}
