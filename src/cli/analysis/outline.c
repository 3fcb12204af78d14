#include "cli/analysis/outline.h"

#include "cli/analysis/paths.h"
#include "cli/analysis/projection.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

#define HOT_PATH_ROWS 16
/* The hot path ends where no callee has this share of the total. */
#define HOT_SHARE 0.1

/* The shortest chains that are collapsed while there is room. */
#define LEAST_LIBRARY_FRAMES 3
#define LEAST_OWN_FRAMES 8
/* How the least cost grows while there are too many rows. */
#define PRUNING_STEP 1.1

typedef enum {
	COLLAPSE_NONE,
	/* Keeps the frames where the user's code and a library meet. */
	COLLAPSE_LONG,
	COLLAPSE_ALL
} collapsing;

static vector list_calls(const view *shown, double least_cost, bool only_costliest)
{
	const profile *source = &shown->loaded.profile;
	uint64_t *inclusive = paths_inclusive_costs(source, shown->metric);
	vector rows = VECTOR_OF(outline_row), waiting = VECTOR_OF(outline_row), children = VECTOR_OF(ranked);

	list_add(&waiting, &(outline_row){.node = CALL_TREE_ROOT});
	while (waiting.count) {
		outline_row row = VECTOR_POP(&waiting, outline_row);

		list_add(&rows,
			&(outline_row){row.node, row.depth, inclusive[row.node],
				profile_raw_cost(source, row.node, shown->metric), 1});
		for (uint32_t child = call_tree_node(&source->tree, row.node)->first_child; child;
			 child = call_tree_node(&source->tree, child)->next_sibling) {
			if ((double) inclusive[child] >= least_cost &&
				call_tree_function(&source->tree, child) != SYMBOL_NONE) {
				ranked_add(&children, (double) inclusive[child], child);
			}
		}
		ranked_sort(&children);
		vector_truncate(&children, only_costliest && children.count ? 1 : children.count);
		while (children.count) {
			list_add(&waiting,
				&(outline_row){.node = VECTOR_POP(&children, ranked).number, .depth = row.depth + 1});
		}
	}
	vector_free(&children);
	vector_free(&waiting);
	free(inclusive);
	return rows;
}

static bool is_library(const view *shown, uint32_t node)
{
	return view_is_library(shown, call_tree_function(&shown->loaded.profile.tree, node));
}

/* Then the next row is its only child. */
static bool passes_on(
	const view *shown, const vector *rows, uint32_t index, double least_cost, collapsing way)
{
	const outline_row *row = vector_at(rows, index), *next = row + 1;

	return way != COLLAPSE_NONE && index && index + 1 < rows->count && next->depth > row->depth &&
		(double) (row->inclusive - next->inclusive) < least_cost &&
		(way == COLLAPSE_ALL || is_library(shown, row->node) ||
			!(is_library(shown, next->node) ||
				is_library(shown, call_tree_node(&shown->loaded.profile.tree, row->node)->parent)));
}

static vector collapse(const view *shown, const vector *rows, double least_cost, collapsing way)
{
	const outline_row *all = VECTOR_ITEMS(rows, outline_row);
	vector result = VECTOR_OF(outline_row);
	/* By the depth that a row had: the depth of the next one beneath it. */
	uint32_t *depths = new_array(rows->count + 1, sizeof(*depths));

	for (uint32_t i = 0, chain_end = 0; i < rows->count;) {
		outline_row row = all[i++];
		uint32_t shortest = way == COLLAPSE_ALL ? 2
			: is_library(shown, row.node)       ? LEAST_LIBRARY_FRAMES
												: LEAST_OWN_FRAMES;

		for (chain_end = chain_end < i ? i - 1 : chain_end;
			 passes_on(shown, rows, chain_end, least_cost, way);) {
			chain_end++;
		}
		for (bool is_long = chain_end + 1 >= i + shortest; is_long && i < chain_end; row.frames++) {
			row.self += all[i++].self;
		}
		row.depth = depths[row.depth];
		depths[all[i - 1].depth + 1] = row.depth + 1;
		list_add(&result, &row);
	}
	free(depths);
	return result;
}

/* Returns whether there was any. The root stays. */
static bool drop_cheaper(vector *rows, double least_cost)
{
	outline_row *all = VECTOR_ITEMS(rows, outline_row);
	uint32_t count = rows->count, kept = 1;

	for (uint32_t i = 1; i < count; i++) {
		all[kept] = all[i];
		kept += (double) all[i].inclusive >= least_cost;
	}
	vector_truncate(rows, kept);
	return kept < count;
}

static vector fit(
	const view *shown, vector rows, double least_cost, size_t most_rows, collapsing way, bool *is_pruned)
{
	vector result;

	*is_pruned = false;
	while ((result = collapse(shown, &rows, least_cost, way)).count > most_rows) {
		vector_free(&result);
		if (way < COLLAPSE_ALL) {
			way++;
		} else {
			least_cost = fmax(least_cost * PRUNING_STEP, 1e-6 * (double) view_total(shown) + 1);
			*is_pruned |= drop_cheaper(&rows, least_cost);
		}
	}
	vector_free(&rows);
	return result;
}

vector outline_of_tree(
	view *shown, double least_share, size_t most_rows, bool always_collapses, bool *is_pruned)
{
	double least_cost = least_share * (double) view_total(shown);

	view_require_paths(shown);
	project_in_place(&shown->loaded.profile, (projection){.drops_lines = true});
	return fit(shown, list_calls(shown, least_cost, false), least_cost, most_rows,
		always_collapses ? COLLAPSE_LONG : COLLAPSE_NONE, is_pruned);
}

vector outline_of_hot_path(view *shown)
{
	double least_cost = nextafter(HOT_SHARE * (double) view_total(shown), INFINITY);
	bool is_pruned;

	view_require_paths(shown);
	return fit(
		shown, list_calls(shown, least_cost, true), least_cost, HOT_PATH_ROWS, COLLAPSE_LONG, &is_pruned);
}
