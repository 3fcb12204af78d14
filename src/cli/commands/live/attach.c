#include "cli/commands/commands.h"

#include "cli/analysis/runs/sum.h"
#include "cli/files/save.h"
#include "cli/launch/live/attachment.h"
#include "cli/launch/run_output.h"
#include "cli/support/profile_files.h"
#include "cli/support/scratch.h"
#include "cli/support/units.h"

#define DEFAULT_SECONDS 10

static void open_process(live_process *process, uint32_t pid)
{
	if (reach_open(process, pid)) {
		return;
	}

	vector workers = process->is_deaf ? reach_workers(pid) : VECTOR_OF(uint32_t);
	if (workers.count) {
		fail("process %u runs no PHP code itself; attach to one of the workers that php-profiler stack %u "
			 "lists",
			pid, pid);
	}
	fail("process %u %s", pid, process->problem);
}

/* Returns the wall time that they cover. */
static uint64_t open_sum(view *total, const vector *paths, const options *given, bool wants_paths)
{
	view added;
	run_sum sum;

	view_open(total, VECTOR_ITEMS(paths, char *)[0], given);

	uint64_t wall_ns = facts_number(&total->loaded.profile.facts, FACT_WALL_NS);
	if (paths->count == 1) {
		return wall_ns;
	}
	sum_start(&sum, total);
	for (uint32_t i = 1; i < paths->count; i++) {
		view_open(&added, VECTOR_ITEMS(paths, char *)[i], given);
		wall_ns += facts_number(&added.loaded.profile.facts, FACT_WALL_NS);
		view_require_same_metrics(total, &added, false);
		sum_add(&sum, &added, wants_paths);
		view_close(&added);
	}
	sum_finish(&sum);
	return wall_ns;
}

static int run(const options *given)
{
	uint32_t pid = reach_parse_pid(given->operands, given->operand_count, "attach");
	double seconds = options_seconds(given, DEFAULT_SECONDS);
	const profile_format *format = save_format(given->format, given->output, "phpprof");
	options reading = *given;
	live_process process;
	view total;

	if (!given->output || strcmp(given->output, "-") == 0) {
		fail("attach needs a file to write to; name it with -o");
	}
	run_output_require_writable(given->output);
	open_process(&process, pid);

	vector paths = attachment_record(&process, given->mode, seconds);
	reading.only_adds_up = true;

	amount_text covered =
		amount_format((double) open_sum(&total, &paths, &reading, format->has_paths), UNIT_NS);
	save_profile(&total.loaded, format, given->output);
	if (paths.count > 1) {
		report("wrote %s, the sum of %u recordings that cover %s", given->output, paths.count, covered.bytes);
	} else {
		report("wrote %s, which covers %s", given->output, covered.bytes);
	}
	view_close(&total);
	profile_files_free(&paths);
	scratch_remove();
	return EXIT_SUCCESS;
}

const command attach_command = {
	.name = "attach",
	.operands = "PID",
	.summary = "Records a running PHP for some seconds.",
	.details =
		"The process needs profiler.control=1 and a profiler.mode. The requests that a server's worker\n"
		"serves meanwhile are added up. Without --format or a known ending, the output is phpprof.\n\n"
		"  php-profiler attach 4711 --seconds 30 -o worker.phpprof\n"
		"  php-profiler attach 4711 --mode memory -o leak.phpprof\n",
	.takes = TAKES_ATTACH | TAKES_OUTPUT,
	.run = run,
};
