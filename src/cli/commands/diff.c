#include "cli/commands/commands.h"
#include "cli/analysis/comparison.h"
#include "cli/support/system/child.h"
#include "cli/render/profile_json.h"
#include "cli/render/listing.h"
#include "cli/support/profile_files.h"
#include "cli/support/messages.h"
#include "cli/support/terminal.h"

#include <math.h>
#include <stdlib.h>

#define DEFAULT_ROWS 15
#define SEPARATOR "vs"
#define MOST_FACTOR_IN_PERCENT 999

typedef struct difference {
	comparison table;
	/* The first run, whose metrics all must have. */
	view first;
	bool counts_calls;
} difference;

static void list_sides(vector sides[SIDE_COUNT], const options *given)
{
	int side = BEFORE;

	for (int i = 0; i < given->operand_count; i++) {
		if (given->operand_count == 2) {
			side = i;
		}
		if (given->operand_count > 2 && strcmp(given->operands[i], SEPARATOR) == 0) {
			side = AFTER;
		} else {
			profile_files_expand(&sides[side], given->operands[i]);
		}
	}
	if (!sides[BEFORE].count || !sides[AFTER].count) {
		fail("diff takes two profiles or folders, or several of each with '" SEPARATOR "' between");
	}
}

static void compare(difference *self, const vector sides[SIDE_COUNT], const options *given)
{
	view *run = allocated(malloc(sizeof(*run)));

	view_open(&self->first, VECTOR_ITEMS(&sides[BEFORE], char *)[0], given);
	view_open(run, VECTOR_ITEMS(&sides[AFTER], char *)[0], given);

	size_t tail_bytes = comparison_shared_tail(&self->first, run);
	comparison_init(&self->table);
	comparison_add(&self->table, BEFORE, &self->first, tail_bytes, NULL);
	self->counts_calls = self->first.counts_calls;
	for (int side = AFTER; side >= BEFORE; side--) {
		for (uint32_t i = side == BEFORE; i < sides[side].count; i++) {
			if (i > 0) {
				view_open(run, VECTOR_ITEMS(&sides[side], char *)[i], given);
			}
			view_require_same_metrics(&self->first, run);
			self->counts_calls &= run->counts_calls;
			comparison_add(&self->table, side, run,
				tail_bytes <= view_file(run, view_root(run)).length ? tail_bytes : 0, NULL);
			view_close(run);
		}
	}
	free(run);
}

static double change_of(const difference *self, const compared_function *row, int value)
{
	return comparison_mean(&self->table, row, AFTER, value) -
		comparison_mean(&self->table, row, BEFORE, value);
}

static const char *status_of(const compared_function *row)
{
	return !row->sides[BEFORE].present ? "new" : !row->sides[AFTER].present ? "removed" : "";
}

static void print_row(
	const difference *self, const compared_function *row, int value, measure kind, const char *name)
{
	double before = comparison_mean(&self->table, row, BEFORE, value), change = change_of(self, row, value);
	char relative[16];

	if (status_of(row)[0] || before <= 0) {
		(void) snprintf(relative, sizeof(relative), "%s", status_of(row));
	} else if (change >= MOST_FACTOR_IN_PERCENT * before) {
		(void) snprintf(relative, sizeof(relative), "%.0fx", (before + change) / before);
	} else {
		(void) snprintf(relative, sizeof(relative), "%+.1f%%", 100 * change / before);
	}

	char *signed_change =
		formatted("%s%s", change > 0 ? "+" : "", amount_format(change * kind.factor, kind.unit).bytes);
	int used = printf("%13s %13s %14s %9s %c ", amount_format(before * kind.factor, kind.unit).bytes,
		amount_format((before + change) * kind.factor, kind.unit).bytes, signed_change, relative,
		comparison_is_noise(&self->table, row, value) ? '~' : ' ');
	terminal_fit(stdout, slice_of(name), used);
	putchar('\n');
	free(signed_change);
}

static vector rank_changes(const difference *self, int value, bool all)
{
	vector rows = VECTOR_OF(ranked);

	for (uint32_t i = 0; i < self->table.rows.count; i++) {
		double change = change_of(self, vector_at(&self->table.rows, i), value);

		if (all || change != 0) {
			ranked_add(&rows, fabs(change), i);
		}
	}
	ranked_sort(&rows);
	return rows;
}

static void print_section(const difference *self, const char *prefix, int value, measure kind, size_t limit)
{
	vector rows = rank_changes(self, value, false);

	printf("\n%s%13s %13s %14s %9s   %s%s%s\n", terminal_bold(stdout), "before", "after", "change", "",
		prefix, kind.name, terminal_plain(stdout));
	for (uint32_t i = 0; i < rows.count && i < limit; i++) {
		const compared_function *row = vector_at(&self->table.rows, VECTOR_ITEMS(&rows, ranked)[i].number);

		print_row(self, row, value, kind, row->name);
	}
	printf("%s", rows.count ? "" : "No change.\n");
	vector_free(&rows);
}

static bool sorts_by(const options *given, const char *key)
{
	return given->sort && strcmp(given->sort, key) == 0;
}

static void print_tables(const difference *self, const options *given)
{
	const profile *first = &self->first.loaded.profile;
	size_t limit = options_limit(given, DEFAULT_ROWS);
	bool inclusive = sorts_by(given, "inclusive");

	printf("%s%13s %13s %14s %9s   total%s\n", terminal_bold(stdout), "before", "after", "change", "",
		terminal_plain(stdout));
	for (int i = 0; i < (int) first->metric_count; i++) {
		measure kind = measure_of(&first->metrics[i]);

		print_row(self, vector_at(&self->table.rows, 0), VALUE_INCLUSIVE(i), kind, kind.name);
	}
	for (int i = 0; i < (int) first->metric_count; i++) {
		if (!sorts_by(given, "calls") && (!given->metric || i == (int) self->first.metric)) {
			print_section(self, inclusive ? "inclusive " : "self ",
				inclusive ? VALUE_INCLUSIVE(i) : VALUE_SELF(i), measure_of(&first->metrics[i]), limit);
		}
	}
	if (self->counts_calls) {
		print_section(self, "", VALUE_CALLS, (measure){"calls", UNIT_COUNT, 1}, limit);
	}
	if (self->table.runs[BEFORE] > 1 && self->table.runs[AFTER] > 1) {
		printf("\nThese are the means of %u and %u runs. ~ marks a change that lies within their noise.\n",
			self->table.runs[BEFORE], self->table.runs[AFTER]);
	} else if (measure_find(first, "time") >= 0 || measure_find(first, "samples") >= 0) {
		puts("\nTimes vary from run to run. Give several runs a side to see which changes are noise.");
	}
}

static void print_json_side(const difference *self, const compared_function *row, int side)
{
	const profile *first = &self->first.loaded.profile;

	printf(",\"%s\":{\"calls\":", side == BEFORE ? "before" : "after");
	if (self->counts_calls) {
		printf("%.17g", comparison_mean(&self->table, row, side, VALUE_CALLS));
	} else {
		printf("null");
	}
	for (int i = 0; i < (int) first->metric_count; i++) {
		json_cost("self_", &first->metrics[i], comparison_mean(&self->table, row, side, VALUE_SELF(i)));
		json_cost(
			"inclusive_", &first->metrics[i], comparison_mean(&self->table, row, side, VALUE_INCLUSIVE(i)));
	}
	putchar('}');
}

static void print_json(const difference *self, const options *given)
{
	int chosen = (int) self->first.metric;
	int value = sorts_by(given, "calls") ? VALUE_CALLS
		: sorts_by(given, "inclusive")   ? VALUE_INCLUSIVE(chosen)
										 : VALUE_SELF(chosen);
	vector rows = rank_changes(self, value, true);
	size_t limit = options_limit(given, 0);

	printf("{\"runs_before\":%u,\"runs_after\":%u,\"functions\":[", self->table.runs[BEFORE],
		self->table.runs[AFTER]);
	for (uint32_t i = 0; i < rows.count && i < limit; i++) {
		const compared_function *row = vector_at(&self->table.rows, VECTOR_ITEMS(&rows, ranked)[i].number);

		printf("%s\n{\"name\":", i ? "," : "");
		json_string(slice_of(row->name));
		printf(",\"status\":\"%s\",\"within_noise\":%s", status_of(row)[0] ? status_of(row) : "kept",
			comparison_is_noise(&self->table, row, value) ? "true" : "false");
		print_json_side(self, row, BEFORE);
		print_json_side(self, row, AFTER);
		putchar('}');
	}
	puts("\n]}");
	vector_free(&rows);
}

static int run(const options *given)
{
	vector sides[SIDE_COUNT] = {ARGUMENT_LIST, ARGUMENT_LIST};
	difference self;

	if (given->sort && !sorts_by(given, "self") && !sorts_by(given, "inclusive") &&
		!sorts_by(given, "calls")) {
		fail("--sort takes self, inclusive or calls, not '%s'", given->sort);
	}
	list_sides(sides, given);
	compare(&self, sides, given);
	if (sorts_by(given, "calls") && !self.counts_calls) {
		fail("these profiles have no counts of calls to sort by");
	}
	(given->json ? print_json : print_tables)(&self, given);
	comparison_free(&self.table);
	view_close(&self.first);
	profile_files_free(&sides[BEFORE]);
	profile_files_free(&sides[AFTER]);
	return EXIT_SUCCESS;
}

const command diff_command = {
	.name = "diff",
	.operands = "BEFORE AFTER",
	.summary = "Shows what changed between profiles.",
	.details = "Each side may be a folder of runs, or several files with 'vs' between the sides.\n\n"
			   "  php-profiler diff cachegrind.out.main cachegrind.out.branch\n"
			   "  php-profiler diff main.1 main.2 main.3 vs branch.1 branch.2 branch.3\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_TOP | TAKES_JSON,
	.run = run,
};
