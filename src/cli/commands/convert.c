#include "cli/commands/commands.h"
#include "cli/support/profile_files.h"
#include "cli/support/messages.h"
#include "cli/analysis/view.h"

#include <stdlib.h>

static void swap_costs(uint64_t *costs, uint32_t other)
{
	uint64_t first = costs[0];

	costs[0] = costs[other];
	costs[other] = first;
}

/* Some formats hold only the first metric, and most viewers open on it. */
static void put_first(profile *target, uint32_t chosen)
{
	metric first = target->metrics[0];

	target->metrics[0] = target->metrics[chosen];
	target->metrics[chosen] = first;
	for (uint32_t i = 0; i < target->tree.nodes.count; i++) {
		swap_costs((uint64_t *) call_tree_node(&target->tree, i)->costs, chosen);
	}
	for (uint32_t i = 0; i < target->pathless.edges.count; i++) {
		swap_costs(call_edge_self(call_graph_edge(&target->pathless, i)), chosen);
		swap_costs(call_edge_inclusive(&target->pathless, call_graph_edge(&target->pathless, i)), chosen);
	}
}

static int run(const options *given)
{
	const profile_format *format = profile_files_format(given->format, given->output, "cachegrind");
	view shown;

	if (given->operand_count > 1) {
		fail("convert reads one profile; give the output with -o");
	}
	view_open(&shown, given->operands[0], given);
	put_first(&shown.loaded.profile, shown.metric);
	profile_files_write(&shown.loaded, format, given->output);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command convert_command = {
	.name = "convert",
	.operands = "[FILE]",
	.summary = "Writes a profile in another format.",
	.details = "Without --format, the output's ending decides (.pprof, .pb.gz, .folded, .json, .dot), and "
			   "otherwise\n"
			   "it is cachegrind. Without -o, it goes to stdout.\n\n"
			   "  php-profiler convert cachegrind.out.4711 -f speedscope -o profile.json\n"
			   "  php-profiler convert -f dot | dot -Tsvg > graph.svg\n",
	.takes = TAKES_FILTERS | TAKES_OUTPUT,
	.run = run,
};
