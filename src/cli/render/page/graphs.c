/* For each metric, the costly functions as Graphviz lays them out. It sees only numbers and boxes of one
 * size: the page draws the names. */
#include "cli/analysis/costly_graph.h"
#include "cli/support/system/child.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"
#include "cli/support/scratch.h"
#include "cli/support/system/libc.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_FUNCTIONS 50
/* Fainter arrows would only tangle the picture. */
#define LEAST_ARROW_SHARE 0.002

/* Each arrow's label, which the layout hands back, holds the place of its cost. */
static void write_input(const char *path, const page_run *run, const costly_graph *graph, uint64_t total)
{
	FILE *file = fopen(path, "w");

	if (!file) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	(void) fputs("digraph { nodesep=0.2 ranksep=0.2\n"
				 "node [shape=box fixedsize=true width=2.6 height=0.5] edge [fontsize=6 arrowhead=none]\n",
		file);
	for (uint32_t i = 0; i < graph->functions.count; i++) {
		(void) fprintf(file, "%u\n", run->rows[VECTOR_ITEMS(&graph->functions, uint32_t)[i]]);
	}
	for (uint32_t i = 0; i < graph->arrows.edges.count; i++) {
		arrow drawn = costly_graph_arrow(graph, i);
		double share = (double) drawn.outermost_cost / (double) total;

		if (!drawn.outermost_cost || share >= LEAST_ARROW_SHARE) {
			(void) fprintf(file, "%u -> %u [label=00000000 weight=%.0f constraint=%d]\n",
				run->rows[drawn.caller], run->rows[drawn.callee], 1 + 20 * share, drawn.outermost_cost > 0);
		}
	}
	if (fputs("}\n", file) < 0 || fclose(file) != 0) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
}

static void write_arrows(json *out, const page_run *run, const costly_graph *graph)
{
	json_open_array(out, "arrows");
	for (uint32_t i = 0; i < graph->arrows.edges.count; i++) {
		arrow drawn = costly_graph_arrow(graph, i);
		uint64_t fields[] = {run->rows[drawn.caller], run->rows[drawn.callee], drawn.cost,
			drawn.is_lower_bound, !drawn.outermost_cost};

		json_numbers(out, NULL, fields, sizeof(fields) / sizeof(*fields));
	}
	json_close_array(out);
}

static void copy_lines(json *out, FILE *layout)
{
	char *line = NULL;
	size_t capacity = 0;

	json_open_array(out, "layout");
	while (getline(&line, &capacity, layout) > 0) {
		json_string(out, NULL, (slice){line, strcspn(line, "\r\n")});
	}
	json_close_array(out);
	free(line);
}

static void write_graph(json *out, const page_run *run, uint32_t metric_index)
{
	const view *shown = run->shown;
	costly_graph graph =
		costly_graph_of(&shown->loaded.profile, &shown->totals, &shown->calls, metric_index, MOST_FUNCTIONS);
	char *input = formatted("%s/graph.dot", scratch_folder()),
		 *output = formatted("%s/graph.plain", scratch_folder());
	const char *words[] = {"dot", "-Tplain", "-o", output, input};
	vector arguments = ARGUMENT_LIST;
	child_result result;

	json_open_object(out, NULL);
	write_arrows(out, run, &graph);
	write_input(input, run, &graph, shown->totals.sums[metric_index]);
	require_memory(vector_append(&arguments, words, sizeof(words) / sizeof(*words)));

	int error = child_run(&arguments, true, &result);
	FILE *layout = !error && !result.status ? fopen(output, "r") : NULL;
	if (layout) {
		copy_lines(out, layout);
		(void) fclose(layout);
	} else {
		json_text(out, "layout", error == ENOENT ? "missing" : "failed");
	}
	json_close_object(out);
	costly_graph_free(&graph);
	vector_free(&arguments);
	free(input);
	free(output);
}

void page_graphs_write(const page_data *self, json *out)
{
	json_open_array(out, "graphs");
	for (uint32_t i = 0; i < self->metric_count; i++) {
		write_graph(out, &self->runs[0], i);
	}
	json_close_array(out);
}
