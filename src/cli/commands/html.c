#include "cli/commands/commands.h"

#include "cli/render/page/page.h"
#include "cli/support/profile_files.h"
#include "cli/support/scratch.h"

static int run(const options *given)
{
	bool compares = given->operand_count == 2;
	view before, shown;

	if (given->operand_count > 2) {
		fail("html takes one profile, or two to compare; to add several up, use merge");
	}
	if (given->operand_count && profile_files_is_heap_snapshot(given->operands[0])) {
		options as_page = *given;

		as_page.html = true;
		return heap_command.run(&as_page);
	}
	if (compares) {
		view_open(&before, given->operands[0], given);
	}
	view_open(&shown, given->operands[compares], given);
	if (compares) {
		view_require_same_metrics(&before, &shown, true);
	}
	if (!page_write(given->output, &shown, compares ? &before : NULL, given)) {
		give_up();
	}
	view_close(&shown);
	if (compares) {
		view_close(&before);
	}
	scratch_remove();
	return EXIT_SUCCESS;
}

const command html_command = {
	.name = "html",
	.operands = "[FILE] | BEFORE AFTER",
	.summary = "Writes a report that opens in any browser.",
	.details = "It is one file, which works offline. Without -o, it goes to the temporary folder.\n\n"
			   "  php-profiler html cachegrind.out.4711 -o report.html\n"
			   "  php-profiler html --no-source main.phpprof branch.phpprof -o change.html\n",
	.takes = TAKES_FILTERS | TAKES_SOURCE | TAKES_PAGE,
	.run = run,
};
