#include "cli/commands/commands.h"

#include "cli/analysis/runs/sum.h"
#include "cli/files/runs.h"
#include "cli/files/save.h"

static int run(const options *given)
{
	view total, added;
	run_list runs;
	run_sum sum;

	if (!given->operand_count) {
		fail("merge takes profiles, or folders of them");
	}
	run_list_init(&runs, given->operands, given->operand_count,
		save_format(given->format, given->output, "cachegrind")->has_paths);
	run_list_next(&runs, &total, given);
	sum_start(&sum, &total);

	const profile_format *format =
		save_format(given->format, given->output, total.loaded.has_paths ? "pprof" : "cachegrind");
	while (run_list_next(&runs, &added, given)) {
		view_require_same_metrics(&total, &added, false);
		sum_add(&sum, &added, format->has_paths);
		view_close(&added);
	}
	sum_finish(&sum);
	save_profile(&total.loaded, format, given->output);
	view_close(&total);
	return EXIT_SUCCESS;
}

const command merge_command = {
	.name = "merge",
	.operands = "FILE|FOLDER...",
	.summary = "Adds profiles up into one.",
	.details = "The output is pprof if the first profile has call paths, and otherwise cachegrind.\n\n"
			   "  php-profiler merge /var/log/php/profiles -o today\n",
	.takes = TAKES_OUTPUT,
	.run = run,
};
