/* The flame graph's tree: the paths of both runs in one, without their lines and without those that cost
 * nothing, unless a timeline may refer to them. */
#include "cli/analysis/projection.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"

#include <stdlib.h>

static bool shows_timeline(const page_data *self)
{
	return self->run_count == 1 && timeline_exists(&self->runs[0].shown->loaded.profile.timeline);
}

/* Returns as project() does. */
static uint32_t *merge_run(call_tree *merged, const page_data *self, uint32_t run_index)
{
	const profile *source = &self->runs[run_index].shown->loaded.profile;
	node_fate *fates = new_array(source->tree.nodes.count, sizeof(*fates));

	for (uint32_t i = source->tree.nodes.count; i-- > 0;) {
		const call_node *node = call_tree_node(&source->tree, i);

		for (uint32_t cost = 0; cost < self->metric_count; cost++) {
			if (fates[i] == NODE_KEPT || node->costs[cost]) {
				fates[i] = fates[node->parent] = NODE_KEPT;
			}
		}
	}

	uint32_t *places = project(merged, source,
		(projection){.functions = self->runs[run_index].rows,
			.fates = shows_timeline(self) ? NULL : fates,
			.drops_lines = true,
			.first_cost = run_index * self->metric_count});
	free(fates);
	return places;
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
	call_node **order = new_array(tree->nodes.count, sizeof(call_node *));

	for (uint32_t i = 0, node = CALL_TREE_ROOT, depth = 0; i < tree->nodes.count; i++) {
		order[i] = call_tree_node(tree, node);
		order[i]->scratch = depth;
		depth += order[i]->first_child != 0;
		node = order[i]->first_child ? order[i]->first_child : next_after(tree, node, &depth);
	}
	return order;
}

static void write_costs(json *out, call_tree *merged, call_node **order, uint32_t column)
{
	for (uint32_t i = merged->nodes.count - 1; i > CALL_TREE_ROOT; i--) {
		call_tree_node(merged, call_tree_node(merged, i)->parent)->costs[column] +=
			call_tree_node(merged, i)->costs[column];
	}
	json_open_array(out, NULL);
	for (uint32_t i = 0; i < merged->nodes.count; i++) {
		json_number(out, NULL, (uint64_t) order[i]->costs[column]);
	}
	json_close_array(out);
}

/* Uses up `places` and the nodes' `scratch`. */
static void write_timeline(
	const profile *source, const call_tree *merged, call_node **order, uint32_t *places, json *out)
{
	for (uint32_t i = 0; i < merged->nodes.count; i++) {
		order[i]->scratch = i;
	}
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		places[i] = call_tree_node(merged, places[i])->scratch;
	}
	page_timeline_write(&source->timeline, places, out);
}

void page_tree_write(const page_data *self, json *out)
{
	call_tree merged;

	require_memory(call_tree_init(&merged, self->run_count * self->metric_count, 0));

	uint32_t *places = merge_run(&merged, self, 0);
	for (uint32_t i = 1; i < self->run_count; i++) {
		free(merge_run(&merged, self, i));
	}

	call_node **order = in_preorder(&merged);
	json_open_object(out, "tree");
	for (int depths = 0; depths < 2; depths++) {
		json_open_array(out, depths ? "depths" : "rows");
		for (uint32_t i = 0; i < merged.nodes.count; i++) {
			json_number(out, NULL, depths ? order[i]->scratch : call_site_function(order[i]->site));
		}
		json_close_array(out);
	}
	json_open_array(out, "inclusive");
	for (uint32_t run = 0; run < self->run_count; run++) {
		json_open_array(out, NULL);
		for (uint32_t i = 0; i < self->metric_count; i++) {
			write_costs(out, &merged, order, run * self->metric_count + i);
		}
		json_close_array(out);
	}
	json_close_array(out);
	json_open_array(out, "calls");
	for (uint32_t i = 0; shows_timeline(self) && i < merged.nodes.count; i++) {
		json_number(out, NULL, order[i]->calls);
	}
	json_close_array(out);
	json_close_object(out);
	if (shows_timeline(self)) {
		write_timeline(&self->runs[0].shown->loaded.profile, &merged, order, places, out);
	}
	free(places);
	free(order);
	call_tree_free(&merged);
}
