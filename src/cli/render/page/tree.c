/* The flame graph's tree: the paths of both runs in one, without their lines and without those that cost
 * nothing. */
#include "cli/analysis/paths.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"

#include <stdlib.h>

/* The merged tree has one inclusive cost for each run and metric. */
static void merge_run(call_tree *merged, const page_data *self, uint32_t run_index)
{
	const page_run *run = &self->runs[run_index];
	const profile *source = &run->shown->loaded.profile;
	uint32_t *places = allocated(calloc(source->tree.nodes.count, sizeof(*places)));
	uint64_t *costs[PROFILE_MAX_METRICS];

	for (uint32_t i = 0; i < self->metric_count; i++) {
		costs[i] = paths_inclusive_costs(source, i);
	}
	for (uint32_t number = 0; number < source->tree.nodes.count; number++) {
		const call_node *node = call_tree_node(&source->tree, number);
		uint32_t function = call_site_function(node->site);

		for (uint32_t i = 0; function != SYMBOL_NONE && i < self->metric_count; i++) {
			if (costs[i][number] && number != CALL_TREE_ROOT && !places[number]) {
				places[number] =
					paths_child(merged, places[node->parent], call_site_of(run->rows[function], 0));
			}
			call_tree_node(merged, places[number])->costs[run_index * self->metric_count + i] +=
				(int64_t) costs[i][number];
		}
	}
	for (uint32_t i = 0; i < self->metric_count; i++) {
		free(costs[i]);
	}
	free(places);
}

/* The node after this one and all beneath it, or the root at the end. Lowers `*depth` to that node's. */
static uint32_t next_after(const call_tree *tree, uint32_t node, uint32_t *depth)
{
	while (node != CALL_TREE_ROOT && !call_tree_node(tree, node)->next_sibling) {
		node = call_tree_node(tree, node)->parent;
		--*depth;
	}
	return call_tree_node(tree, node)->next_sibling;
}

/* Each node before those beneath it, for the caller to free. Leaves its depth in `scratch`. */
static call_node **in_preorder(const call_tree *tree)
{
	call_node **order = allocated(calloc(tree->nodes.count, sizeof(call_node *)));

	for (uint32_t i = 0, node = CALL_TREE_ROOT, depth = 0; i < tree->nodes.count; i++) {
		order[i] = call_tree_node(tree, node);
		order[i]->scratch = depth;
		depth += order[i]->first_child != 0;
		node = order[i]->first_child ? order[i]->first_child : next_after(tree, node, &depth);
	}
	return order;
}

void page_tree_write(const page_data *self, sink *out)
{
	call_tree merged;

	require_memory(call_tree_init(&merged, self->run_count * self->metric_count, 0));
	for (uint32_t i = 0; i < self->run_count; i++) {
		merge_run(&merged, self, i);
	}

	call_node **order = in_preorder(&merged);
	for (uint32_t i = 0; i < merged.nodes.count; i++) {
		page_number(out, i ? "," : "{\"rows\":[", call_site_function(order[i]->site));
	}
	for (uint32_t i = 0; i < merged.nodes.count; i++) {
		page_number(out, i ? "," : "],\n\"depths\":[", order[i]->scratch);
	}
	for (uint32_t column = 0; column < self->run_count * self->metric_count; column++) {
		sink_text(out, !column ? "],\n\"inclusive\":[[" : column == self->metric_count ? "]],[" : "],");
		for (uint32_t i = 0; i < merged.nodes.count; i++) {
			page_number(out, i ? "," : "[", (uint64_t) order[i]->costs[column]);
		}
	}
	sink_text(out, "]]]}");
	free(order);
	call_tree_free(&merged);
}
