#include "cli/commands/commands.h"

#include "cli/files/runs.h"
#include "cli/render/answers.h"

#define SEPARATOR "vs"

static void list_sides(run_list sides[SIDE_COUNT], const options *given)
{
	int count = given->operand_count, end = count == 2;

	while (count > 2 && end < count && strcmp(given->operands[end], SEPARATOR) != 0) {
		end++;
	}

	int start = end + (count > 2);
	if (!end || start >= count) {
		fail("diff takes two profiles or folders, or several of each with '" SEPARATOR "' between");
	}
	run_list_init(&sides[BEFORE], given->operands, end, options_have_filters(given));
	run_list_init(&sides[AFTER], given->operands + start, count - start, options_have_filters(given));
}

static int run(const options *given)
{
	sort_key key = options_sort(given);
	run_list sides[SIDE_COUNT];
	comparison table;
	view first, other;

	list_sides(sides, given);
	run_list_next(&sides[BEFORE], &first, given);
	comparison_init(&table);
	comparison_add(&table, BEFORE, &first);
	for (int side = AFTER; side >= BEFORE; side--) {
		while (run_list_next(&sides[side], &other, given)) {
			view_require_same_metrics(&first, &other, side == AFTER);
			comparison_add(&table, side, &other);
			view_close(&other);
		}
	}
	if (key == SORT_CALLS && !table.counts_calls) {
		fail("these profiles have no counts of calls to sort by");
	}
	render_diff(&table, &first, given);
	comparison_free(&table);
	view_close(&first);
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
