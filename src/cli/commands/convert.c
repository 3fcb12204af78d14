#include "cli/commands/commands.h"

#include "cli/analysis/filter.h"
#include "cli/files/save.h"

static int run(const options *given)
{
	const profile_format *format = save_format(given->format, given->output, "cachegrind");
	view shown;

	if (given->operand_count > 1) {
		fail("convert reads one profile; give the output with -o");
	}
	view_open(&shown, given->operands[0], given);
	filter_put_metric_first(&shown);
	save_profile(&shown.loaded, format, given->output);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command convert_command = {
	.name = "convert",
	.operands = "[FILE]",
	.summary = "Writes a profile in another format.",
	.details =
		"Without --format, the output's ending decides (.phpprof, .pprof, .pb.gz, .folded, .json, .trace,\n"
		".dot), and otherwise it is cachegrind. Without -o, it goes to stdout.\n\n"
		"  php-profiler convert cachegrind.out.4711 -f speedscope -o profile.json\n"
		"  php-profiler convert -f dot | dot -Tsvg > graph.svg\n",
	.takes = TAKES_FILTERS | TAKES_OUTPUT,
	.run = run,
};
