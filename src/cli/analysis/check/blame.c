#include "cli/analysis/check/blame.h"

#include "cli/analysis/paths.h"
#include "cli/analysis/projection.h"
#include "cli/analysis/runs/comparison.h"
#include "cli/support/messages.h"

#include <stdlib.h>

/* By node, for the caller to free. */
static uint64_t *values_of(const view *run, int metric_index)
{
	const call_tree *tree = &run->loaded.profile.tree;

	if (metric_index != CALLS) {
		return paths_inclusive_costs(&run->loaded.profile, (uint32_t) metric_index);
	}

	uint64_t *calls = new_array(tree->nodes.count, sizeof(*calls));
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		calls[i] = call_tree_node(tree, i)->calls;
	}
	return calls;
}

/* Sets the `scratch` of each of the run's nodes to its place in a tree without lines, since an edit moves
 * those. */
static void add_run(call_tree *growth, identity *functions, view *run, int side, int metric_index)
{
	view_require_paths(run);

	profile *source = &run->loaded.profile;
	uint32_t *rows = identity_match(functions, run, side);
	uint32_t *places =
		project(growth, source, (projection){.functions = rows, .drops_lines = true, .first_cost = 1});
	uint64_t *values = values_of(run, metric_index);
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		if (call_tree_function(&source->tree, i) != SYMBOL_NONE) {
			call_tree_node(&source->tree, i)->scratch = places[i];
			call_tree_node(growth, places[i])->costs[0] += (side == AFTER ? 1 : -1) * (int64_t) values[i];
		}
	}
	free(rows);
	free(places);
	free(values);
}

static void measure_growth(call_tree *growth, view *shown, view *baseline, int metric_index)
{
	identity functions;

	identity_init(&functions);
	add_run(growth, &functions, baseline, BEFORE,
		metric_index == CALLS
			? CALLS
			: metric_find(&baseline->loaded.profile, shown->loaded.profile.metrics[metric_index].name));
	add_run(growth, &functions, shown, AFTER, metric_index);
	identity_free(&functions);
}

vector blame_path(view *shown, view *baseline, const reading *found)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector path = VECTOR_OF(uint32_t);
	uint32_t worst = CALL_TREE_NONE;
	int64_t worst_growth = 0;
	call_tree growth;

	view_require_paths(shown);
	require_memory(call_tree_init(&growth, 1 + PROFILE_MAX_METRICS, 0));
	if (baseline) {
		measure_growth(&growth, shown, baseline, found->metric);
	}

	uint64_t *values = values_of(shown, found->metric);
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		const call_node *node = call_tree_node(tree, i);

		if (call_site_function(node->site) == SYMBOL_NONE ||
			!found->matches[call_site_function(node->site)]) {
			continue;
		}

		int64_t grown = baseline ? call_tree_node(&growth, node->scratch)->costs[0] : 0;
		if (worst == CALL_TREE_NONE || grown > worst_growth ||
			(grown == worst_growth && values[i] > values[worst])) {
			worst = i;
			worst_growth = grown;
		}
	}
	for (; worst != CALL_TREE_NONE;
		 worst = worst == CALL_TREE_ROOT ? CALL_TREE_NONE : call_tree_node(tree, worst)->parent) {
		require_memory(vector_append(&path, &worst, 1));
	}
	call_tree_free(&growth);
	free(values);
	return path;
}
