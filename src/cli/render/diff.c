#include "cli/render/answers.h"

#include "cli/analysis/ranking.h"
#include "cli/render/profile_json.h"
#include "cli/support/messages.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define DEFAULT_ROWS 15
#define MOST_FACTOR_IN_PERCENT 999

static const char *status_of(const compared_function *row)
{
	return !row->sides[BEFORE].present ? "new" : !row->sides[AFTER].present ? "removed" : "";
}

static void print_title(const char *prefix, const char *name)
{
	printf("%s%13s %13s %14s %9s   %s%s%s\n", terminal_bold(stdout), "before", "after", "change", "", prefix,
		name, terminal_plain(stdout));
}

static void print_row(const comparison *table, const compared_function *row, int value,
	const metric *measured, const char *name)
{
	double before = comparison_mean(table, row, BEFORE, value), change = comparison_change(table, row, value);
	char *relative = status_of(row)[0] || before <= 0 ? formatted("%s", status_of(row))
		: change >= MOST_FACTOR_IN_PERCENT * before   ? formatted("%.0fx", (before + change) / before)
													  : formatted("%+.1f%%", 100 * change / before);
	char *signed_change = formatted("%s%s", change > 0 ? "+" : "", amount_of_cost(change, measured).bytes);
	int used = printf("%13s %13s %14s %9s %c ", amount_of_cost(before, measured).bytes,
		amount_of_cost(before + change, measured).bytes, signed_change, relative,
		comparison_is_noise(table, row, value) ? '~' : ' ');

	terminal_fit(stdout, slice_of(name), used);
	putchar('\n');
	free(relative);
	free(signed_change);
}

static void print_section(
	const comparison *table, const char *prefix, int value, const metric *measured, size_t limit)
{
	vector rows = comparison_rank(table, value, false);

	putchar('\n');
	print_title(prefix, measured->name);
	for (uint32_t i = 0; i < rows.count && i < limit; i++) {
		const compared_function *row = vector_at(&table->rows, ranked_number(&rows, i));

		print_row(table, row, value, measured, row->name);
	}
	printf("%s", rows.count ? "" : "No change.\n");
	vector_free(&rows);
}

static void print_tables(const comparison *table, const view *first, const options *given)
{
	const profile *source = &first->loaded.profile;
	size_t limit = options_limit(given, DEFAULT_ROWS);
	sort_key key = options_sort(given);

	print_title("", "total");
	for (uint32_t i = 0; i < source->metric_count; i++) {
		print_row(table, vector_at(&table->rows, 0), comparison_value(SORT_INCLUSIVE, i), &source->metrics[i],
			source->metrics[i].name);
	}
	for (uint32_t i = 0; key != SORT_CALLS && i < source->metric_count; i++) {
		if (!given->metric || i == first->metric) {
			print_section(table, key == SORT_SELF ? "self " : "inclusive ", comparison_value(key, i),
				&source->metrics[i], limit);
		}
	}
	if (table->counts_calls) {
		print_section(table, "", VALUE_CALLS, &(metric){.name = "calls"}, limit);
	}
	if (table->runs[BEFORE] > 1 && table->runs[AFTER] > 1) {
		printf("\nThese are the means of %u and %u runs. ~ marks a change that lies within their noise.\n",
			table->runs[BEFORE], table->runs[AFTER]);
	} else if (metric_find(source, "time") >= 0 || metric_find(source, "samples") >= 0) {
		puts("\nTimes vary from run to run. Give several runs a side to see which changes are noise.");
	}
}

static void write_side(
	json *out, const comparison *table, const profile *source, const compared_function *row, int side)
{
	json_open_object(out, side == BEFORE ? "before" : "after");
	if (table->counts_calls) {
		json_real(out, "calls", comparison_mean(table, row, side, VALUE_CALLS));
	} else {
		json_null(out, "calls");
	}
	for (int i = 0; i < (int) source->metric_count; i++) {
		json_cost(out, "self_", &source->metrics[i], comparison_mean(table, row, side, VALUE_SELF(i)));
		json_cost(
			out, "inclusive_", &source->metrics[i], comparison_mean(table, row, side, VALUE_INCLUSIVE(i)));
	}
	json_close_object(out);
}

static void write_json(const comparison *table, const view *first, const options *given)
{
	int value = comparison_value(options_sort(given), first->metric);
	vector rows = comparison_rank(table, value, true);
	size_t limit = options_limit(given, 0);
	json *out = answer_open(NULL);

	json_number(out, "runs_before", table->runs[BEFORE]);
	json_number(out, "runs_after", table->runs[AFTER]);
	json_open_array(out, "functions");
	for (uint32_t i = 0; i < rows.count && i < limit; i++) {
		const compared_function *row = vector_at(&table->rows, ranked_number(&rows, i));

		json_open_row(out);
		json_text(out, "name", row->name);
		json_text(out, "status", status_of(row)[0] ? status_of(row) : "kept");
		json_bool(out, "within_noise", comparison_is_noise(table, row, value));
		write_side(out, table, &first->loaded.profile, row, BEFORE);
		write_side(out, table, &first->loaded.profile, row, AFTER);
		json_close_object(out);
	}
	json_close_rows(out);
	answer_close();
	vector_free(&rows);
}

void render_diff(const comparison *table, const view *first, const options *given)
{
	(given->json ? write_json : print_tables)(table, first, given);
}
