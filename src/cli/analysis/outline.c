#include "cli/analysis/outline.h"

#include "cli/analysis/paths.h"
#include "cli/analysis/projection.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <stdlib.h>

#define HOT_PATH_ROWS 12
/* The hot path ends where no callee has this share of the total. */
#define HOT_SHARE 0.1

vector outline_of_tree(view *shown, double least_share, size_t most_rows, bool *has_more)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector rows = VECTOR_OF(outline_row), waiting = VECTOR_OF(outline_row), children = VECTOR_OF(ranked);

	view_require_paths(shown);
	project_in_place(&shown->loaded.profile, (projection){.drops_lines = true});

	uint64_t *inclusive = paths_inclusive_costs(&shown->loaded.profile, shown->metric);
	list_add(&waiting, &(outline_row){CALL_TREE_ROOT, 0, inclusive[CALL_TREE_ROOT]});
	while (waiting.count && rows.count < most_rows) {
		outline_row row = VECTOR_POP(&waiting, outline_row);

		list_add(&rows, &row);
		for (uint32_t child = call_tree_node(tree, row.node)->first_child; child;
			 child = call_tree_node(tree, child)->next_sibling) {
			if ((double) inclusive[child] >= least_share * (double) view_total(shown)) {
				ranked_add(&children, (double) inclusive[child], child);
			}
		}
		for (ranked_sort(&children); children.count;) {
			uint32_t child = VECTOR_POP(&children, ranked).number;

			list_add(&waiting, &(outline_row){child, row.depth + 1, inclusive[child]});
		}
	}
	*has_more = waiting.count;
	vector_free(&children);
	vector_free(&waiting);
	free(inclusive);
	return rows;
}

vector outline_of_hot_path(view *shown)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector rows = VECTOR_OF(outline_row);

	view_require_paths(shown);

	uint64_t *inclusive = paths_inclusive_costs(&shown->loaded.profile, shown->metric);
	for (uint32_t node = CALL_TREE_ROOT; node != CALL_TREE_NONE && rows.count < HOT_PATH_ROWS;) {
		uint32_t child = call_tree_node(tree, node)->first_child;

		list_add(&rows, &(outline_row){node, rows.count, inclusive[node]});
		for (node = CALL_TREE_NONE; child; child = call_tree_node(tree, child)->next_sibling) {
			if (call_tree_function(tree, child) != SYMBOL_NONE &&
				view_share(shown, inclusive[child]) > HOT_SHARE &&
				(node == CALL_TREE_NONE || inclusive[child] > inclusive[node])) {
				node = child;
			}
		}
	}
	free(inclusive);
	return rows;
}
