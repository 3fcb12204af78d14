#include "cli/commands/commands.h"

#include "cli/analysis/ranking.h"
#include "cli/analysis/repeats.h"
#include "cli/render/answers.h"

static int run(const options *given)
{
	sort_key key = options_sort(given);
	view shown;

	if (given->operand_count > 1) {
		fail("top reads one profile; to add several up, use merge");
	}
	view_open(&shown, given->operands[0], given);
	if (key == SORT_CALLS && !shown.counts_calls) {
		fail("%s has no counts of calls to sort by", shown.path);
	}

	own_line *own_lines = own_lines_find(&shown);
	vector functions = rank_functions(&shown, key, NULL), repeats = repeats_find(&shown, own_lines);
	render_top(&shown, &functions, own_lines, &repeats, given);
	vector_free(&functions);
	vector_free(&repeats);
	free(own_lines);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command top_command = {
	.name = "top",
	.operands = "[FILE]",
	.summary = "Lists the costliest functions.",
	.details = "With no FILE, it reads the newest profile here or in the temporary folder.\n\n"
			   "  php-profiler top\n"
			   "  php-profiler top --fold-vendor --sort inclusive cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_TOP | TAKES_JSON,
	.run = run,
};
