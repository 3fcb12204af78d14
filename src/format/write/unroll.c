#include "format/write/unroll.h"

#include "model/cycles.h"
#include "model/tree_walk.h"

typedef struct function_state {
	uint32_t activations;
	uint32_t copy_count;
} function_state;

typedef struct edge_state {
	uint32_t activations;
	/* An edge between copies for its outermost calls, plus one. */
	uint32_t outermost;
} edge_state;

typedef struct open_call {
	uint32_t copy;
	uint32_t edge;
	uint32_t copied_edge;
} open_call;

typedef struct unroller {
	const profile *source;
	totals whole;
	vector groups;
	uint32_t *ranks;
	function_state *functions;
	edge_state *edges;
	call_graph *graph;
	vector *copies;
	hash_index copy_index;
	vector stack;
} unroller;

static function_copy copy_at(const unroller *u, uint32_t copy)
{
	return VECTOR_ITEMS(u->copies, function_copy)[copy];
}

/* `caller` is a copy or SYMBOL_NONE. SYMBOL_NONE if memory has run out. */
static uint32_t copy_called_by(unroller *u, uint32_t caller, uint32_t function)
{
	function_copy from = caller == SYMBOL_NONE ? (function_copy){function, 0, 0} : copy_at(u, caller);
	const uint32_t *groups = VECTOR_ITEMS(&u->groups, uint32_t);
	uint32_t level = groups[function] == groups[from.function]
		? from.level + (u->ranks[function] > u->ranks[from.function])
		: 0;
	uint32_t hash = hash_pair(function, level), copy;

	for (hash_probe probe = hash_index_probe(&u->copy_index, hash); hash_probe_next(&probe, &copy);) {
		if (copy_at(u, copy).function == function && copy_at(u, copy).level == level) {
			return copy;
		}
	}
	copy = u->copies->count;
	return vector_append(
			   u->copies, &(function_copy){function, level, ++u->functions[function].copy_count}, 1) &&
			hash_index_add(&u->copy_index, hash, copy)
		? copy
		: SYMBOL_NONE;
}

/* CALL_GRAPH_NONE if memory has run out. */
static uint32_t copy_edge(unroller *u, uint32_t caller, call_site site, call_nesting nesting)
{
	if (call_site_function(site) == SYMBOL_NONE) {
		return call_graph_add(u->graph, caller, site);
	}

	uint32_t callee = copy_called_by(u, caller, call_site_function(site));
	uint32_t line = call_site_line(site) << UNROLLED_NESTING_BITS | nesting;
	return callee == SYMBOL_NONE ? CALL_GRAPH_NONE
								 : call_graph_add(u->graph, caller, call_site_of(callee, line));
}

/* A call's inclusive cost is how much the walk's sums grow between entering and leaving it. */
static void add_sums(const unroller *u, call_edge *edge, const tree_walk *walk)
{
	uint32_t callee = call_site_function(edge->site);

	for (uint32_t i = 0; callee != SYMBOL_NONE && callee != edge->caller && i < u->graph->metric_count; i++) {
		call_edge_inclusive(u->graph, edge)[i] +=
			walk->leaving ? walk->scaled_sums[i] : walk->self[i] - walk->scaled_sums[i];
	}
}

static bool enter_node(unroller *u, const tree_walk *walk)
{
	call_site site = walk->node->site;
	uint32_t function = call_site_function(site), depth = u->stack.count;
	uint32_t caller = depth ? VECTOR_ITEMS(&u->stack, open_call)[depth - 1].copy : SYMBOL_NONE;
	open_call call = {
		.edge = call_graph_add(&u->whole.graph, depth ? copy_at(u, caller).function : SYMBOL_NONE, site)};
	bool reenters = function != SYMBOL_NONE && u->functions[function].activations++;
	bool repeats = u->edges[call.edge].activations++;

	call.copied_edge = copy_edge(u, caller, site,
		repeats        ? CALL_REPEATS
			: reenters ? CALL_REENTERS
					   : CALL_OUTERMOST);
	if (call.copied_edge == CALL_GRAPH_NONE) {
		return false;
	}
	if (!reenters) {
		u->edges[call.edge].outermost = call.copied_edge + 1;
	}

	call_edge *edge = call_graph_edge(u->graph, call.copied_edge);
	edge->calls += walk->node->calls;
	for (uint32_t i = 0; i < u->graph->metric_count; i++) {
		call_edge_self(edge)[i] += walk->self[i];
	}
	add_sums(u, edge, walk);
	call.copy = call_site_function(edge->site);
	return vector_append(&u->stack, &call, 1);
}

static bool leave_node(unroller *u, const tree_walk *walk)
{
	open_call call = VECTOR_POP(&u->stack, open_call);

	if (call.copy != SYMBOL_NONE) {
		u->functions[copy_at(u, call.copy).function].activations--;
	}
	u->edges[call.edge].activations--;
	add_sums(u, call_graph_edge(u->graph, call.copied_edge), walk);
	return true;
}

/* Nothing says which copy made a pathless call. It joins a call like it, or else goes to `caller`. */
static bool add_pathless_edge(unroller *u, uint32_t caller, uint32_t edge)
{
	const call_graph *pathless = &u->source->pathless;
	const call_edge *key = call_graph_edge(&u->whole.graph, edge);
	uint32_t number = call_graph_find(pathless, key->caller, key->site);

	if (number == CALL_GRAPH_NONE || call_edge_is_empty(pathless, call_graph_edge(pathless, number))) {
		return true;
	}

	const call_edge *from = call_graph_edge(pathless, number);
	number = u->edges[edge].outermost ? u->edges[edge].outermost - 1
									  : copy_edge(u, caller, key->site, CALL_OUTERMOST);
	if (number == CALL_GRAPH_NONE) {
		return false;
	}

	call_edge *to = call_graph_edge(u->graph, number);
	to->calls += from->calls;
	for (uint32_t i = 0; i < 2 * u->graph->metric_count; i++) {
		to->costs[i] += from->costs[i];
	}
	return true;
}

/* The list of copies grows on the way. The edge into the root is the first. */
static bool add_pathless(unroller *u)
{
	const uint32_t *order = VECTOR_ITEMS(&u->whole.edge_order, uint32_t);
	bool is_done = add_pathless_edge(u, SYMBOL_NONE, 0);

	for (uint32_t copy = 0; is_done && copy < u->copies->count; copy++) {
		const function_totals *caller = totals_function(&u->whole, copy_at(u, copy).function);

		for (uint32_t i = 0; is_done && copy_at(u, copy).number == 1 && i < caller->edge_count; i++) {
			is_done = add_pathless_edge(u, copy, order[caller->first_edge + i]);
		}
	}
	return is_done;
}

bool unroll(totals *result, vector *copies, const profile *source)
{
	vector ranks = VECTOR_OF(uint32_t), functions = VECTOR_OF(function_state);
	vector edges = VECTOR_OF(edge_state);
	unroller u = {
		.source = source,
		.groups = VECTOR_OF(uint32_t),
		.ranks = vector_extend_zeroed(&ranks, source->symbols->functions.count),
		.functions = vector_extend_zeroed(&functions, source->symbols->functions.count),
		.graph = &result->graph,
		.copies = copies,
		.stack = VECTOR_OF(open_call),
	};
	bool is_done = totals_compute(&u.whole, source) && u.ranks && u.functions &&
		cycles_find(&u.groups, u.ranks, &u.whole) &&
		(u.edges = vector_extend_zeroed(&edges, u.whole.graph.edges.count));

	totals_init(result, source->metric_count);
	for (tree_walk walk = tree_walk_start(source); is_done && tree_walk_next(&walk);) {
		is_done = (walk.leaving ? leave_node : enter_node)(&u, &walk);
	}
	is_done = is_done && add_pathless(&u) && totals_sum_graph(result, copies->count);
	totals_free(&u.whole);
	hash_index_free(&u.copy_index);
	vector_free(&u.stack);
	vector_free(&u.groups);
	vector_free(&ranks);
	vector_free(&functions);
	vector_free(&edges);
	return is_done;
}
