#include "cli/analysis/call_costs.h"

#include "cli/support/messages.h"
#include "model/cycles.h"
#include "model/tree_walk.h"

#include <stdlib.h>

typedef struct entry_key {
	uint32_t caller;
	call_site site;
} entry_key;

static entry_key key_of(const symbol_table *symbols, uint32_t caller, call_site site, call_grouping grouping)
{
	return (entry_key){.caller = grouping == BY_FILE_LINE ? symbols_function(symbols, caller)->file : caller,
		.site = grouping == BY_EDGE ? site : call_site_of(SYMBOL_NONE, call_site_line(site))};
}

/* An entry's `calls` counts how often it is on the stack during the walk, and then marks a lower bound. */
static call_edge *entry_of(
	call_graph *graphs, const symbol_table *symbols, uint32_t caller, call_site site, call_grouping grouping)
{
	entry_key key = key_of(symbols, caller, site, grouping);
	uint32_t number = call_graph_add(&graphs[grouping], key.caller, key.site);

	require_memory(number != CALL_GRAPH_NONE);
	return call_graph_edge(&graphs[grouping], number);
}

static void measure_on_paths(call_graph *graphs, const profile *source)
{
	for (tree_walk walk = tree_walk_start(source); tree_walk_next(&walk);) {
		bool is_call = walk.number != CALL_TREE_ROOT && call_site_function(walk.node->site) != SYMBOL_NONE;

		for (call_grouping grouping = 0; is_call && grouping < CALL_GROUPING_COUNT; grouping++) {
			call_edge *entry = entry_of(graphs, source->symbols,
				call_tree_function(&source->tree, walk.node->parent), walk.node->site, grouping);
			bool is_outermost = walk.leaving ? --entry->calls == 0 : entry->calls++ == 0;

			for (uint32_t i = 0; is_outermost && i < source->metric_count; i++) {
				entry->costs[i] += walk.leaving ? walk.scaled_sums[i] : walk.self[i] - walk.scaled_sums[i];
			}
		}
	}
}

/* Then none of its calls has lost anything, and none lies within another. */
static bool adds_up(const totals *all, uint32_t function)
{
	uint64_t sum = totals_self(all, function)[0];

	for (uint32_t i = 0; i < totals_function(all, function)->edge_count; i++) {
		sum += call_edge_inclusive(&all->graph, totals_edge(all, function, i))[0];
	}
	return sum == totals_inclusive(all, function)[0];
}

static void raise_to(uint64_t *costs, const uint64_t *least, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		costs[i] = least[i] > costs[i] ? least[i] : costs[i];
	}
}

/* Returns whether the file gave what the edge leaves out. */
static bool add_up_call(uint64_t *costs, const totals *all, call_edge *edge, const call_graph *reentries)
{
	uint32_t number = reentries ? call_graph_find(reentries, edge->caller, edge->site) : CALL_GRAPH_NONE;

	for (uint32_t i = 0; i < all->graph.metric_count; i++) {
		costs[i] = call_edge_inclusive(&all->graph, edge)[i] +
			(number == CALL_GRAPH_NONE
					? 0
					: call_edge_inclusive(reentries, call_graph_edge(reentries, number))[i]);
	}
	return number != CALL_GRAPH_NONE;
}

static void bound_calls_of(call_graph *graphs, const profile *source, const totals *all, uint32_t caller,
	const uint32_t *groups, const uint32_t *ways_in, const call_graph *reentries)
{
	const function_totals *own = totals_function(all, caller);
	bool is_balanced = own->calls && adds_up(all, caller), may_nest = false;

	for (uint32_t i = 0; !is_balanced && own->calls != 1 && i < own->edge_count; i++) {
		uint32_t callee = call_site_function(totals_edge(all, caller, i)->site);

		may_nest |= callee != SYMBOL_NONE && groups[callee] == groups[caller];
	}
	for (uint32_t i = 0; i < own->edge_count; i++) {
		call_edge *edge = totals_edge(all, caller, i);
		uint32_t callee = call_site_function(edge->site);
		uint64_t costs[PROFILE_MAX_METRICS] = {0};
		bool is_whole = add_up_call(costs, all, edge, reentries);

		for (call_grouping grouping = 0; callee != SYMBOL_NONE && grouping < BY_FILE_LINE; grouping++) {
			call_edge *entry = entry_of(graphs, source->symbols, caller, edge->site, grouping);
			bool in_cycle = groups[callee] == groups[caller];

			entry->calls |= in_cycle && !is_whole && ways_in[callee] > 1 && !(is_balanced && costs[0]);
			if (may_nest && entry->costs[0] && costs[0]) {
				entry->calls = true;
				raise_to(entry->costs, costs, source->metric_count);
				continue;
			}
			for (uint32_t cost = 0; cost < source->metric_count; cost++) {
				entry->costs[cost] += costs[cost];
			}
		}
	}
}

static void bound_by_edges(
	call_graph *graphs, const profile *source, const totals *all, const call_graph *reentries)
{
	uint32_t *ways_in = new_array(all->functions.count, sizeof(*ways_in));
	vector groups = VECTOR_OF(uint32_t);

	require_memory(cycles_find(&groups, NULL, all));
	for (uint32_t i = 0; i < all->graph.edges.count; i++) {
		uint32_t callee = call_site_function(call_graph_edge(&all->graph, i)->site);

		if (callee != SYMBOL_NONE) {
			ways_in[callee]++;
		}
	}
	for (uint32_t function = 0; function < all->functions.count; function++) {
		bound_calls_of(graphs, source, all, function, VECTOR_ITEMS(&groups, uint32_t), ways_in, reentries);
	}
	/* A closure that stands on a line has mostly been called from it. */
	for (uint32_t i = 0; i < graphs[BY_FUNCTION_LINE].edges.count; i++) {
		call_edge *part = call_graph_edge(&graphs[BY_FUNCTION_LINE], i);
		call_edge *line = entry_of(graphs, source->symbols, part->caller, part->site, BY_FILE_LINE);

		line->calls |= part->calls || (line->costs[0] && part->costs[0]);
		raise_to(line->costs, part->costs, source->metric_count);
	}
	vector_free(&groups);
	free(ways_in);
}

void call_costs_compute(call_costs *self, const profile *source, const totals *all, bool paths_are_true,
	const call_graph *reentries)
{
	for (call_grouping grouping = 0; grouping < CALL_GROUPING_COUNT; grouping++) {
		call_graph_init(&self->graphs[grouping], source->metric_count);
	}
	self->paths_are_true = paths_are_true;
	if (paths_are_true) {
		measure_on_paths(self->graphs, source);
	} else {
		bound_by_edges(self->graphs, source, all, reentries);
	}
}

void call_costs_free(call_costs *self)
{
	for (call_grouping grouping = 0; grouping < CALL_GROUPING_COUNT; grouping++) {
		call_graph_free(&self->graphs[grouping]);
	}
}

call_cost call_costs_of(
	const call_costs *self, const symbol_table *symbols, const call_edge *edge, call_grouping grouping)
{
	const call_graph *graph = &self->graphs[grouping];
	entry_key key = key_of(symbols, edge->caller, edge->site, grouping);
	const call_edge *entry = call_graph_edge(graph, call_graph_find(graph, key.caller, key.site));

	return (call_cost){entry->costs, entry->calls};
}
