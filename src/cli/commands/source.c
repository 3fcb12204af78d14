#include "cli/commands/commands.h"

#include "cli/analysis/line_costs.h"
#include "cli/render/answers.h"

static int run(const options *given)
{
	call_graph lines;
	view shown;

	if (given->operand_count < 1 || given->operand_count > 2) {
		fail("source takes a function's or a source file's name, and then a profile if it is not the newest");
	}
	view_open_after_name(&shown, given);

	bool is_function = line_costs_named(&lines, &shown, given->operands[0]);
	if (!lines.edges.count && is_function) {
		fail("%s has no PHP source; try php-profiler callers", given->operands[0]);
	} else if (!lines.edges.count) {
		view_fail_unmatched(&shown, given->operands[0]);
	}
	render_source(&shown, &lines, given);
	call_graph_free(&lines);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command source_command = {
	.name = "source",
	.operands = "NAME [FILE]",
	.summary = "Prints a function's or a file's source with its costs.",
	.details = "A traced function's self cost stands on its first line. Sampling gives each line its own.\n\n"
			   "  php-profiler source 'App\\Cart->total'\n"
			   "  php-profiler source --source-map /var/www=. Cart.php cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_SOURCE | TAKES_LINES | TAKES_JSON,
	.run = run,
};
