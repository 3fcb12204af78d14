#include "cli/commands/commands.h"

#include "cli/render/answers.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"

#define SEPARATOR "vs"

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

static int run(const options *given)
{
	vector sides[SIDE_COUNT] = {ARGUMENT_LIST, ARGUMENT_LIST};
	sort_key key = options_sort(given);
	comparison table;
	view first, other;

	list_sides(sides, given);
	view_open(&first, VECTOR_ITEMS(&sides[BEFORE], char *)[0], given);
	comparison_init(&table);
	comparison_add(&table, BEFORE, &first);
	for (int side = AFTER; side >= BEFORE; side--) {
		for (uint32_t i = side == BEFORE; i < sides[side].count; i++) {
			view_open(&other, VECTOR_ITEMS(&sides[side], char *)[i], given);
			view_require_same_metrics(&first, &other);
			comparison_add(&table, side, &other);
			view_close(&other);
		}
		profile_files_free(&sides[side]);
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
