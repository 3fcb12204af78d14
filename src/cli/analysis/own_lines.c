#include "cli/analysis/own_lines.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"
#include "model/built_ins.h"

#include <math.h>
#include <stdlib.h>

#define HOT_SHARE 0.01
/* Where following the callers ends. */
#define MOST_FOLLOWED 200
#define MOST_STEPS 100
#define LEAST_WEIGHT 1e-3
#define UNLIKELY 0.02
/* An inferred line is given only with this share. */
#define LEAST_INFERRED 0.75
#define GRAIN 1e-12

typedef enum {
	UNWANTED,
	BY_COST,
	BY_CALLS
} weighing;

typedef struct finder {
	const view *shown;
	/* By function. */
	weighing *weighings;
	bool *is_library;
	own_line *found;
	/* From the user's function to a wanted one, by the user's line. The cost is its weight in
	 * GRAINs, and `calls` marks an estimate. */
	call_graph arrivals;
} finder;

static weighing weighing_of(const view *shown, uint32_t function)
{
	symbol_parts parts = symbols_parts(&shown->loaded.symbols, function);
	built_in_role role = built_in_role_of(&parts);

	/* The first query also pays for connecting. */
	if (role == ROLE_RUNS_QUERY || role == ROLE_PREPARES_QUERY) {
		return shown->counts_calls ? BY_CALLS : BY_COST;
	}
	return parts.kind == SYMBOL_BUILT_IN &&
			view_share(shown, totals_self(&shown->totals, function)[shown->metric]) >= HOT_SHARE
		? BY_COST
		: UNWANTED;
}

static void arrive(
	finder *self, uint32_t wanted, uint32_t caller, call_site site, double weight, bool is_estimate)
{
	uint32_t number = call_graph_add(&self->arrivals, caller, call_site_of(wanted, call_site_line(site)));

	require_memory(number != CALL_GRAPH_NONE);

	call_edge *sum = call_graph_edge(&self->arrivals, number);
	double share = (double) (sum->costs[0] += (uint64_t) (weight / GRAIN + 0.5)) * GRAIN;
	sum->calls |= is_estimate;
	if (call_site_line(site) && share > self->found[wanted].share &&
		(!sum->calls || share >= LEAST_INFERRED)) {
		self->found[wanted] = (own_line){view_edge(self->shown, caller, site), fmin(share, 1), sum->calls};
	}
}

static void follow_paths(finder *self)
{
	const view *shown = self->shown;
	const call_tree *tree = &shown->loaded.profile.tree;
	/* By node: the nearest on its path that the user's code called. */
	uint32_t *entries = new_array(tree->nodes.count, sizeof(*entries));

	for (uint32_t i = 1; i < tree->nodes.count; i++) {
		const call_node *node = call_tree_node(tree, i);
		uint32_t function = call_site_function(node->site), caller = call_tree_function(tree, node->parent);
		bool is_line = function == SYMBOL_NONE;

		entries[i] = is_line || self->is_library[caller] ? entries[node->parent] : i;
		function = is_line ? caller : function;
		if (self->weighings[function] == UNWANTED || !entries[i]) {
			continue;
		}

		const call_node *entry = call_tree_node(tree, entries[i]);
		bool by_calls = self->weighings[function] == BY_CALLS;
		uint64_t part = by_calls ? node->calls : profile_raw_cost(&shown->loaded.profile, i, shown->metric);
		uint64_t whole = by_calls ? totals_function(&shown->totals, function)->calls
								  : totals_self(&shown->totals, function)[shown->metric];
		arrive(self, function, call_tree_function(tree, entry->parent), entry->site,
			whole ? (double) part / (double) whole : 0, false);
	}
	free(entries);
}

/* What has reached a function on the way out from a wanted one. */
typedef struct inflow {
	double weight;
	/* What the calls that it came through are known to cost. */
	double cost;
} inflow;

typedef struct flow {
	uint32_t wanted;
	/* The calls into each function, as lists of edge numbers plus one. */
	uint32_t *first_call;
	uint32_t *next_call;
	inflow *inflows;
	vector waiting;
} flow;

static double likeness_of(const view *shown, const call_edge *edge, uint32_t wanted)
{
	double calls = (double) edge->calls,
		   wanted_calls = (double) totals_function(&shown->totals, wanted)->calls;

	return fmin(calls, wanted_calls) / fmax(fmax(calls, wanted_calls), 1);
}

/* A query in a loop comes through calls that are made about as often as it, and that cost enough to hold it.
 */
static double likelihood_of(const finder *self, const call_edge *edge, uint32_t wanted, inflow held)
{
	double cost = (double) view_edge_cost(self->shown, edge),
		   likeness = likeness_of(self->shown, edge, wanted);

	if (self->weighings[wanted] == BY_COST) {
		return cost;
	}
	return call_site_function(edge->site) == wanted
		? (double) edge->calls
		: likeness * likeness * (cost < held.cost / 2 ? UNLIKELY : 1);
}

/* Shares the weight at `function` among its callers. */
static void pass_on(finder *self, flow *state, uint32_t function)
{
	const call_graph *graph = &self->shown->totals.graph;
	inflow held = state->inflows[function];
	double sum = 0;

	state->inflows[function] = (inflow){0};
	for (uint32_t i = state->first_call[function]; held.weight > 0 && i; i = state->next_call[i - 1]) {
		sum += likelihood_of(self, call_graph_edge(graph, i - 1), state->wanted, held);
	}
	for (uint32_t i = state->first_call[function]; sum > 0 && i; i = state->next_call[i - 1]) {
		const call_edge *edge = call_graph_edge(graph, i - 1);
		double part = held.weight * likelihood_of(self, edge, state->wanted, held) / sum;
		inflow *next = &state->inflows[edge->caller];

		if (part < LEAST_WEIGHT) {
			continue;
		}
		if (!self->is_library[edge->caller]) {
			arrive(self, state->wanted, edge->caller, edge->site, part, function != state->wanted);
		} else {
			bool is_its_own =
				function == state->wanted || likeness_of(self->shown, edge, state->wanted) > LEAST_INFERRED;

			require_memory(next->weight > 0 || vector_append(&state->waiting, &edge->caller, 1));
			if (part > next->weight) {
				next->cost = fmax(held.cost, is_its_own ? (double) view_edge_cost(self->shown, edge) : 0);
			}
			next->weight += part;
		}
	}
}

static void follow_callers(finder *self)
{
	const totals *all = &self->shown->totals;
	vector costliest = rank_functions(self->shown, SORT_SELF, NULL);
	flow state = {0, new_array(all->functions.count, sizeof(uint32_t)),
		new_array(all->graph.edges.count, sizeof(uint32_t)), new_array(all->functions.count, sizeof(inflow)),
		VECTOR_OF(uint32_t)};

	for (uint32_t i = 0; i < all->graph.edges.count; i++) {
		const call_edge *edge = call_graph_edge(&all->graph, i);

		if (call_edge_is_call(edge)) {
			state.next_call[i] = state.first_call[call_site_function(edge->site)];
			state.first_call[call_site_function(edge->site)] = i + 1;
		}
	}
	for (uint32_t rank = 0, followed = 0; rank < costliest.count && followed < MOST_FOLLOWED; rank++) {
		uint32_t wanted = ranked_number(&costliest, rank);

		if (self->weighings[wanted] == UNWANTED) {
			continue;
		}
		followed++;
		state.wanted = wanted;
		state.inflows[wanted].weight = 1;
		vector_truncate(&state.waiting, 0);
		list_add(&state.waiting, &wanted);
		for (uint32_t i = 0, steps = 0, step_end = 0; i < state.waiting.count; i++) {
			uint32_t function = VECTOR_ITEMS(&state.waiting, uint32_t)[i];

			steps += i == step_end;
			step_end = i == step_end ? state.waiting.count : step_end;
			state.inflows[function].weight *= steps <= MOST_STEPS;
			pass_on(self, &state, function);
		}
	}
	free(state.first_call);
	free(state.next_call);
	free(state.inflows);
	vector_free(&state.waiting);
	vector_free(&costliest);
}

own_line *own_lines_find(const view *shown)
{
	uint32_t count = shown->loaded.symbols.functions.count;
	finder self = {.shown = shown,
		.weighings = new_array(count, sizeof(weighing)),
		.is_library = new_array(count, sizeof(bool)),
		.found = new_array(count, sizeof(own_line))};

	for (uint32_t function = 0; function < count; function++) {
		self.weighings[function] = view_has(shown, function) ? weighing_of(shown, function) : UNWANTED;
		self.is_library[function] = view_is_library(shown, function);
	}
	call_graph_init(&self.arrivals, 1);
	(view_has_true_paths(shown) ? follow_paths : follow_callers)(&self);
	call_graph_free(&self.arrivals);
	free(self.weighings);
	free(self.is_library);
	return self.found;
}
