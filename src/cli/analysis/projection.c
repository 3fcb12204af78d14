#include "cli/analysis/projection.h"

#include "cli/support/messages.h"

#include <stdlib.h>

uint32_t project_child(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_child(tree, parent, site);

	require_memory(child != CALL_TREE_NONE);
	return child;
}

/* Returns `parent` for a node that becomes one with it. */
static uint32_t place_node(
	call_tree *target, uint32_t parent, const call_tree *source, const call_node *node, const projection *how)
{
	uint32_t function = call_site_function(node->site);
	bool in_opaque = how->is_opaque && how->is_opaque[call_tree_function(source, node->parent)];
	bool drops_line = in_opaque || how->drops_lines;

	if (function == SYMBOL_NONE) {
		return drops_line ? parent : project_child(target, parent, node->site);
	}
	function = how->functions ? how->functions[function] : function;
	return in_opaque && function == call_tree_function(target, parent)
		? parent
		: project_child(target, parent, call_site_of(function, drops_line ? 0 : call_site_line(node->site)));
}

static uint32_t place_among_hidden(call_tree *target, uint32_t parent, call_site site, bool is_hidden)
{
	const call_node *above = call_tree_node(target, parent);
	bool is_within = call_site_function(above->site) == SYMBOL_NONE;

	return project_child(target, is_within ? above->parent : parent,
		call_site_of(is_hidden ? SYMBOL_NONE : call_site_function(site),
			call_site_line(is_within ? above->site : site)));
}

uint32_t *project(call_tree *target, const profile *source, projection how)
{
	uint32_t *places = new_array(source->tree.nodes.count, sizeof(*places));

	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		const call_node *node = call_tree_node(&source->tree, i);
		node_fate fate = how.fates ? how.fates[i] : NODE_KEPT;

		if (fate == NODE_DROPPED) {
			continue;
		}
		if (i != CALL_TREE_ROOT) {
			places[i] = how.is_hidden
				? place_among_hidden(target, places[node->parent], node->site, how.is_hidden[i])
				: place_node(target, places[node->parent], &source->tree, node, &how);
		}

		call_node *sum = call_tree_node(target, places[i]);
		bool is_absorbed =
			i != CALL_TREE_ROOT && (places[i] == places[node->parent] || (how.is_hidden && how.is_hidden[i]));
		sum->calls += is_absorbed ? 0 : node->calls;
		for (uint32_t cost = 0; fate == NODE_KEPT && cost < source->metric_count; cost++) {
			sum->costs[how.first_cost + cost] += node->costs[cost];
		}
	}
	return places;
}

/* Uses up `places`. A call that has no frame of its own any more leaves the timeline. */
static void move_moments(profile *target, const call_tree *result, uint32_t *places, const node_fate *fates)
{
	if (target->peak_node != CALL_TREE_NONE) {
		bool is_kept = !fates || fates[target->peak_node] == NODE_KEPT;

		target->peak_node = is_kept ? places[target->peak_node] : CALL_TREE_NONE;
	}
	for (uint32_t i = target->tree.nodes.count - 1; i > CALL_TREE_ROOT; i--) {
		if (places[i] == CALL_TREE_ROOT || places[i] == places[call_tree_node(&target->tree, i)->parent] ||
			call_tree_function(result, places[i]) == SYMBOL_NONE) {
			places[i] = TIMELINE_NO_NODE;
		}
	}
	timeline_renumber(&target->timeline, places);
}

void project_in_place(profile *target, projection how)
{
	call_tree result;

	require_memory(call_tree_init(&result, target->metric_count, profile_root(target)));

	uint32_t *places = project(&result, target, how);
	move_moments(target, &result, places, how.fates);
	free(places);
	call_tree_free(&target->tree);
	target->tree = result;
}

static uint32_t mapped(const uint32_t *functions, uint32_t function)
{
	return function == SYMBOL_NONE ? function : functions[function];
}

void project_edges(call_graph *target, call_graph *source, const uint32_t *functions)
{
	for (uint32_t i = 0; i < source->edges.count; i++) {
		call_edge *edge = call_graph_edge(source, i);

		edge->caller = mapped(functions, edge->caller);
		edge->site =
			call_site_of(mapped(functions, call_site_function(edge->site)), call_site_line(edge->site));
	}
	require_memory(call_graph_merge(target, source));
}

void project_edges_in_place(call_graph *graph, const uint32_t *functions)
{
	call_graph result;

	call_graph_init(&result, graph->metric_count);
	project_edges(&result, graph, functions);
	call_graph_free(graph);
	*graph = result;
}
