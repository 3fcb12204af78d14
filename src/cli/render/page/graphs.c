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

/* A call into a function that is on the stack already has no cost of its own. */
static bool is_drawn(const page_run *run, const call_edge *arrow, uint32_t metric_index)
{
	return !arrow->costs[0] ||
		(double) arrow->costs[0] >= LEAST_ARROW_SHARE * (double) run->shown->totals.sums[metric_index];
}

/* Each arrow's label, which the layout hands back, holds the place of its cost. It is 0 for recursion. */
static void write_input(const char *path, const page_run *run, uint32_t metric_index)
{
	costly_graph graph = costly_graph_of(&run->shown->totals, metric_index, MOST_FUNCTIONS);
	FILE *file = fopen(path, "w");

	if (!file) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	(void) fputs("digraph { nodesep=0.2 ranksep=0.2\n"
				 "node [shape=box fixedsize=true width=2.6 height=0.5] edge [fontsize=6 arrowhead=none]\n",
		file);
	for (uint32_t i = 0; i < graph.functions.count; i++) {
		(void) fprintf(file, "%u\n", run->rows[VECTOR_ITEMS(&graph.functions, uint32_t)[i]]);
	}
	for (uint32_t i = 0; i < graph.arrows.edges.count; i++) {
		const call_edge *arrow = call_graph_edge(&graph.arrows, i);
		double cost = (double) arrow->costs[0];

		if (is_drawn(run, arrow, metric_index)) {
			(void) fprintf(file, "%u -> %u [label=%.0f weight=%.0f constraint=%d]\n",
				run->rows[arrow->caller], run->rows[call_site_function(arrow->site)], cost,
				cost > 0 ? 1 + 20 * cost / (double) run->shown->totals.sums[metric_index] : 1, cost > 0);
		}
	}
	if (fputs("}\n", file) < 0 || fclose(file) != 0) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	costly_graph_free(&graph);
}

static void copy_lines(json *out, FILE *layout)
{
	char *line = NULL;
	size_t capacity = 0;

	json_open_array(out, NULL);
	while (getline(&line, &capacity, layout) > 0) {
		json_string(out, NULL, (slice){line, strcspn(line, "\r\n")});
	}
	json_close_array(out);
	free(line);
}

static void write_graph(json *out, const page_run *run, uint32_t metric_index)
{
	char *input = formatted("%s/graph.dot", scratch_folder()),
		 *output = formatted("%s/graph.plain", scratch_folder());
	const char *words[] = {"dot", "-Tplain", "-o", output, input};
	vector arguments = ARGUMENT_LIST;
	child_result result;

	write_input(input, run, metric_index);
	require_memory(vector_append(&arguments, words, sizeof(words) / sizeof(*words)));

	int error = child_run(&arguments, true, &result);
	FILE *layout = !error && !result.status ? fopen(output, "r") : NULL;
	if (layout) {
		copy_lines(out, layout);
		(void) fclose(layout);
	} else {
		json_text(out, NULL, error == ENOENT ? "missing" : "failed");
	}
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
