#include "cli/analysis/check/blame.h"

#include "cli/analysis/comparison.h"
#include "cli/analysis/paths.h"
#include "cli/support/messages.h"

#include <stdlib.h>

/* By node, for the caller to free. */
static uint64_t *values_of(const view *run, int metric_index)
{
	const call_tree *tree = &run->loaded.profile.tree;

	if (metric_index != CALLS) {
		return paths_inclusive_costs(&run->loaded.profile, (uint32_t) metric_index);
	}

	uint64_t *calls = allocated(calloc(tree->nodes.count, sizeof(*calls)));
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		calls[i] = call_tree_node(tree, i)->calls;
	}
	return calls;
}

/* Adds a run's values to a tree without lines, since an edit moves those. Each node's `scratch` gets its
 * place. */
static void add_run(call_tree *growth, const view *run, const uint32_t *rows, int metric_index, int sign)
{
	const call_tree *tree = &run->loaded.profile.tree;
	uint64_t *values = values_of(run, metric_index);

	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);
		uint32_t function = call_site_function(node->site);

		if (function != SYMBOL_NONE) {
			node->scratch = i == CALL_TREE_ROOT
				? i
				: paths_child(
					  growth, call_tree_node(tree, node->parent)->scratch, call_site_of(rows[function], 0));
			call_tree_node(growth, node->scratch)->costs[0] += sign * (int64_t) values[i];
		}
	}
	free(values);
}

static void measure_growth(call_tree *growth, view *shown, view *baseline, const reading *found)
{
	view *runs[SIDE_COUNT] = {[BEFORE] = baseline, [AFTER] = shown};
	size_t tail_bytes = comparison_shared_tail(baseline, shown);
	comparison table;

	comparison_init(&table);
	for (int side = BEFORE; side < SIDE_COUNT; side++) {
		view_require_paths(runs[side]);

		uint32_t *rows = allocated(calloc(runs[side]->loaded.symbols.functions.count, sizeof(*rows)));
		int metric_index = found->metric == CALLS
			? CALLS
			: measure_find(&runs[side]->loaded.profile,
				  measure_of(&shown->loaded.profile.metrics[found->metric]).name);

		comparison_add(&table, side, runs[side], tail_bytes, rows);
		add_run(growth, runs[side], rows, metric_index, side == AFTER ? 1 : -1);
		free(rows);
	}
	comparison_free(&table);
}

vector blame_path(view *shown, view *baseline, const reading *found)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector path = VECTOR_OF(uint32_t);
	uint32_t worst = CALL_TREE_NONE;
	int64_t worst_growth = 0;
	call_tree growth;

	view_require_paths(shown);
	require_memory(call_tree_init(&growth, 1, 0));
	if (baseline) {
		measure_growth(&growth, shown, baseline, found);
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
