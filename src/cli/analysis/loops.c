#include "cli/analysis/loops.h"

#define MOST_STEPS 64
#define MOST_FRAMES 512

static bool has_source(const view *shown, uint32_t function)
{
	return view_symbol(shown, function)->line;
}

static bool holds_the_loop(const view *shown, uint32_t function, uint64_t calls, uint64_t most_calls)
{
	/* A cachegrind file does not count the calls of the root. */
	calls = function == profile_root(&shown->loaded.profile) ? view_runs(shown) : calls;
	return has_source(shown, function) && calls <= most_calls;
}

bool loops_climb(const view *shown, uint32_t *node, uint64_t most_calls)
{
	const call_tree *tree = &shown->loaded.profile.tree;

	for (int step = 0; step < MOST_FRAMES; step++) {
		uint32_t parent = call_tree_node(tree, *node)->parent, function = call_tree_function(tree, parent);
		uint64_t calls = call_tree_node(tree, parent)->calls;

		if (holds_the_loop(shown, function, calls, most_calls)) {
			return true;
		}
		if (parent == CALL_TREE_ROOT || (calls <= view_runs(shown) && has_source(shown, function))) {
			break;
		}
		*node = parent;
	}
	return false;
}

/* Without an origin unless one path has most of the calls. */
static loop find_on_paths(const view *shown, const call_edge *repeated)
{
	const call_tree *tree = &shown->loaded.profile.tree;

	for (uint32_t i = 1; !shown->is_estimate && i < tree->nodes.count; i++) {
		const call_node *node = call_tree_node(tree, i);

		if (node->site == repeated->site && call_tree_function(tree, node->parent) == repeated->caller &&
			2 * node->calls > repeated->calls) {
			bool is_found = loops_climb(shown, &i, repeated->calls / LOOP_LEAST_ROUNDS);

			node = call_tree_node(tree, i);
			return (loop){view_edge(shown, call_tree_function(tree, node->parent), node->site), is_found};
		}
	}
	return (loop){0};
}

/* The costliest call of a function. Adds what its other calls cost to `*elsewhere`. */
static call_edge *main_call_of(const view *shown, uint32_t function, double *elsewhere)
{
	call_edge *chosen = NULL;

	for (uint32_t i = 0; i < shown->totals.graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, i);

		if (call_site_function(edge->site) == function && edge->caller != SYMBOL_NONE &&
			edge->caller != function) {
			*elsewhere += (double) view_edge_cost(shown, edge);
			chosen = !chosen || view_edge_cost(shown, edge) > view_edge_cost(shown, chosen) ? edge : chosen;
		}
	}
	*elsewhere -= chosen ? (double) view_edge_cost(shown, chosen) : 0;
	return chosen;
}

/* A cachegrind file has no paths, so this argues from costs alone: what a function's other callers did not
 * cost must have come through its main one. */
static loop find_by_costs(const view *shown, const call_edge *repeated, call_edge *edge)
{
	call_edge *outermost = edge;
	double elsewhere = 0;

	for (int step = 0; step < MOST_STEPS; step++) {
		if (holds_the_loop(shown, edge->caller, totals_function(&shown->totals, edge->caller)->calls,
				repeated->calls / LOOP_LEAST_ROUNDS)) {
			return (loop){edge, true};
		}
		/* Another line of the same library would tell nothing. */
		if (has_source(shown, edge->caller) &&
			!slice_equals(view_file(shown, edge->caller), view_file(shown, repeated->caller))) {
			outermost = edge;
		}
		edge = main_call_of(shown, edge->caller, &elsewhere);
		if (!edge || 2 * elsewhere >= (double) view_edge_cost(shown, repeated)) {
			break;
		}
	}
	return (loop){outermost, false};
}

loop loops_find_around(const view *shown, call_edge *repeated, call_edge *own)
{
	loop found = find_on_paths(shown, repeated);

	if (!found.origin) {
		found = find_by_costs(shown, repeated, repeated);
		found = !found.is_found && own ? find_by_costs(shown, repeated, own) : found;
	}
	return found;
}
