#include "cli/commands/commands.h"

#include "cli/analysis/runs/sum.h"
#include "cli/files/runs.h"
#include "cli/files/save.h"

static const char *default_format(const loaded_profile *first)
{
	return first->format->is_lossless ? first->format->name : first->has_paths ? "pprof" : "cachegrind";
}

static int run(const options *given)
{
	view total, added;
	run_list runs;
	run_sum sum;
	options reading = *given;

	reading.only_adds_up = true;
	if (!given->operand_count) {
		fail("merge takes profiles, or folders of them");
	}
	run_list_init(&runs, given->operands, given->operand_count,
		save_format(given->format, given->output, "cachegrind")->has_paths);
	run_list_next(&runs, &total, &reading);
	sum_start(&sum, &total);

	const profile_format *format = save_format(given->format, given->output, default_format(&total.loaded));
	while (run_list_next(&runs, &added, &reading)) {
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
	.details = "Without --format or a known ending, the output is phpprof if a profile is. Otherwise it is "
			   "pprof if\n"
			   "the first profile has call paths, and cachegrind if not.\n\n"
			   "  php-profiler merge /var/log/php/profiles -o today.phpprof\n",
	.takes = TAKES_OUTPUT,
	.run = run,
};
