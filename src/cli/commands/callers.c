#include "cli/commands/commands.h"

#include "cli/analysis/ranking.h"
#include "cli/render/answers.h"

static int run(const options *given)
{
	view shown;
	bool *matches;

	if (given->operand_count < 1 || given->operand_count > 2) {
		fail("callers takes a function's name, and then a profile if it is not the newest");
	}
	view_open_after_name(&shown, given);
	if (!view_match(&shown, given->operands[0], &matches)) {
		view_fail_unmatched(&shown, given->operands[0]);
	}

	vector functions = rank_functions(&shown, SORT_INCLUSIVE, matches);
	vector callers = rank_calls(&shown, matches, true), callees = rank_calls(&shown, matches, false);
	render_callers(&shown, &functions, &callers, &callees, given);
	vector_free(&functions);
	vector_free(&callers);
	vector_free(&callees);
	free(matches);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command callers_command = {
	.name = "callers",
	.operands = "NAME [FILE]",
	.summary = "Shows where a function is called from, and what it calls.",
	.details = "  php-profiler callers 'PDO->query'\n"
			   "  php-profiler callers '*Repository->find*' cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_JSON,
	.run = run,
};
