#include "cli/commands/commands.h"

#include "cli/analysis/runs/sum.h"
#include "cli/files/save.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"

static int run(const options *given)
{
	vector paths = ARGUMENT_LIST;
	view total, added;
	run_sum sum;

	for (int i = 0; i < given->operand_count; i++) {
		profile_files_expand(&paths, given->operands[i]);
	}
	if (!paths.count) {
		fail("merge takes profiles, or folders of them");
	}
	view_open(&total, VECTOR_ITEMS(&paths, char *)[0], given);
	sum_start(&sum, &total);

	const profile_format *format =
		save_format(given->format, given->output, total.loaded.has_paths ? "pprof" : "cachegrind");
	for (uint32_t i = 1; i < paths.count; i++) {
		view_open(&added, VECTOR_ITEMS(&paths, char *)[i], given);
		view_require_same_metrics(&total, &added);
		sum_add(&sum, &added, format->has_paths);
		view_close(&added);
	}
	sum_finish(&sum);
	save_profile(&total.loaded, format, given->output);
	view_close(&total);
	profile_files_free(&paths);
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
