#include "cli/commands/commands.h"

#include "cli/analysis/outline.h"
#include "cli/render/answers.h"

#define DEFAULT_ROWS 200

static int run(const options *given)
{
	double least_share = options_least_share(given, 1);
	size_t most_rows = options_limit(given, DEFAULT_ROWS);
	bool is_pruned;
	view shown;

	if (given->operand_count > 1) {
		fail("tree reads one profile; to add several up, use merge");
	}
	view_open(&shown, given->operands[0], given);

	vector rows =
		outline_of_tree(&shown, least_share, most_rows, !given->json && most_rows != SIZE_MAX, &is_pruned);
	render_tree(&shown, &rows, is_pruned, given);
	vector_free(&rows);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command tree_command = {
	.name = "tree",
	.operands = "[FILE]",
	.summary = "Shows who calls whom, from {main} down.",
	.details =
		"A cachegrind file holds no paths, so they are estimated. A phpprof file holds the true ones.\n"
		"Frames that only pass their cost on share a row; -n 0 shows each.\n\n"
		"  php-profiler tree --min 5\n"
		"  php-profiler tree --focus 'App\\Cart->*' phpprof.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_TREE | TAKES_JSON,
	.run = run,
};
