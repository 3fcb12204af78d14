#include "format/read/cachegrind/balance.h"

#include "format/read/saturating.h"

/* A function's sums as the file claims them. */
typedef struct account {
	uint64_t calls_in;
	/* Its edges to callees, as a list through `balancer.next_edges`; each number is plus one. */
	uint32_t first_edge;
	bool has_caller;
	bool is_reached;
	/* One per metric for each of the kinds below. */
	uint64_t sums[];
} account;

typedef enum {
	SUM_SELF,
	SUM_OUT,
	SUM_IN,
	SUM_KINDS
} sum_kind;

typedef struct balancer {
	cachegrind_graph *graph;
	call_graph *edges;
	uint32_t metric_count;
	uint32_t root;
	vector accounts;
	vector next_edges;
	vector stack;
} balancer;

static account *account_of(const balancer *b, uint32_t function)
{
	return vector_at(&b->accounts, function);
}

static uint64_t *sums_of(const balancer *b, uint32_t function, sum_kind kind)
{
	return account_of(b, function)->sums + (size_t) kind * b->metric_count;
}

static void sum_accounts(balancer *b)
{
	for (uint32_t i = 0; i < b->edges->edges.count; i++) {
		call_edge *edge = call_graph_edge(b->edges, i);
		uint32_t callee = call_site_function(edge->site);

		if (callee == SYMBOL_NONE) {
			saturating_add_each(sums_of(b, edge->caller, SUM_SELF), call_edge_self(edge), b->metric_count);
			continue;
		}
		account_of(b, callee)->calls_in += edge->calls;
		if (callee != edge->caller) {
			const uint64_t *inclusive = call_edge_inclusive(b->edges, edge);

			saturating_add_each(sums_of(b, edge->caller, SUM_OUT), inclusive, b->metric_count);
			saturating_add_each(sums_of(b, callee, SUM_IN), inclusive, b->metric_count);
			account_of(b, callee)->has_caller = true;
			VECTOR_ITEMS(&b->next_edges, uint32_t)[i] = account_of(b, edge->caller)->first_edge;
			account_of(b, edge->caller)->first_edge = i + 1;
		}
	}
}

static void drop_nested_costs(balancer *b)
{
	nested_calls_subtract(&b->graph->nested);
	for (uint32_t i = 0; i < b->edges->edges.count; i++) {
		call_edge *edge = call_graph_edge(b->edges, i);
		uint32_t callee = call_site_function(edge->site);
		uint64_t *inclusive = call_edge_inclusive(b->edges, edge), *nested = call_edge_self(edge);

		for (uint32_t m = 0; callee != SYMBOL_NONE && m < b->metric_count; m++) {
			inclusive[m] = callee == edge->caller || callee == b->root
				? 0
				: saturating_subtract(inclusive[m], nested[m]);
			nested[m] = 0;
		}
	}
}

/* Each function enters the stack once, so it has room. */
static void reach(balancer *b, uint32_t start)
{
	uint32_t *stack = VECTOR_ITEMS(&b->stack, uint32_t), depth = 0;

	if (!account_of(b, start)->is_reached) {
		account_of(b, start)->is_reached = true;
		stack[depth++] = start;
	}
	while (depth) {
		for (uint32_t edge = account_of(b, stack[--depth])->first_edge; edge;
			 edge = VECTOR_ITEMS(&b->next_edges, uint32_t)[edge - 1]) {
			uint32_t callee = call_site_function(call_graph_edge(b->edges, edge - 1)->site);

			if (!account_of(b, callee)->is_reached) {
				account_of(b, callee)->is_reached = true;
				stack[depth++] = callee;
			}
		}
	}
}

/* What the function and its callees cost, beyond what the calls to it account for. */
static uint64_t unexplained_cost(const balancer *b, uint32_t function, uint32_t m)
{
	uint64_t spent = saturating_add(sums_of(b, function, SUM_SELF)[m], sums_of(b, function, SUM_OUT)[m]);

	return saturating_subtract(spent, sums_of(b, function, SUM_IN)[m]);
}

static uint64_t unexplained_blocks(const balancer *b, uint32_t function)
{
	const vector *counts = &b->graph->block_counts;

	return function < counts->count
		? saturating_subtract(VECTOR_ITEMS(counts, uint64_t)[function], account_of(b, function)->calls_in)
		: 0;
}

/* Whether it ran without a caller in the file, as a shutdown function does in Xdebug's. */
static bool is_extra_root(const balancer *b, uint32_t function)
{
	const cachegrind_header *header = b->graph->header;

	if (!account_of(b, function)->has_caller) {
		return true;
	}
	if (header->dialect == DIALECT_XDEBUG && b->graph->nested.in_order) {
		return unexplained_blocks(b, function) > 0;
	}
	if (header->loaded->cut_off || header->dialect == DIALECT_CALLGRIND) {
		return unexplained_cost(b, function, 0) > 0;
	}
	/* Other writers round their costs, so only a plain contradiction counts. */
	return sums_of(b, function, SUM_SELF)[0] > sums_of(b, function, SUM_IN)[0];
}

/* NULL if memory has run out. */
static uint64_t *add_entry_edge(balancer *b, uint32_t caller, uint32_t function)
{
	uint32_t number = call_graph_add(b->edges, caller, call_site_of(function, 0));
	uint64_t blocks = unexplained_blocks(b, function);

	if (number == CALL_GRAPH_NONE) {
		return NULL;
	}

	call_edge *edge = call_graph_edge(b->edges, number);
	edge->calls += blocks ? blocks : !account_of(b, function)->has_caller || caller == SYMBOL_NONE;
	reach(b, function);
	return call_edge_inclusive(b->edges, edge);
}

static bool adopt(balancer *b, uint32_t function)
{
	uint64_t *inclusive = add_entry_edge(b, b->root, function);

	for (uint32_t m = 0; inclusive && m < b->metric_count; m++) {
		inclusive[m] = saturating_add(inclusive[m], unexplained_cost(b, function, m));
	}
	return inclusive != NULL;
}

static bool connect_to_root(balancer *b)
{
	uint64_t *inclusive = add_entry_edge(b, SYMBOL_NONE, b->root);

	if (!inclusive) {
		return false;
	}
	memcpy(inclusive, b->graph->totals, b->metric_count * sizeof(uint64_t));
	for (uint32_t function = 0; function < b->accounts.count; function++) {
		if (function != b->root && is_extra_root(b, function) && !adopt(b, function)) {
			return false;
		}
	}
	/* What is left hangs from cycles that nothing calls. The cost enters a cycle where it is unexplained. */
	for (int pass = 0; pass < 2; pass++) {
		for (uint32_t function = 0; function < b->accounts.count; function++) {
			if (!account_of(b, function)->is_reached && (pass || unexplained_cost(b, function, 0)) &&
				!adopt(b, function)) {
				return false;
			}
		}
	}
	return true;
}

/* How a function's inclusive cost in one metric is shared among the edges into it. */
typedef struct share {
	uint64_t granted;
	/* By the edges that may be nested. The sum can outgrow 64 bits. */
	uint64_t claimed;
	double roughly_claimed;
	double scale;
} share;

static void grant(share *callee, uint64_t *cost, uint64_t total)
{
	*cost = *cost < total - callee->granted ? *cost : total - callee->granted;
	callee->granted += *cost;
}

/* Recursion through other functions that the file does not mark can add up to more than the whole run. The
 * edges into such a function shrink in proportion, but for those from the root, which cannot be nested. */
static void cap_at_total(balancer *b, share *shares, uint32_t m)
{
	uint64_t total = b->graph->totals[m];

	memset(shares, 0, b->accounts.count * sizeof(share));
	for (uint32_t i = 0; i < b->edges->edges.count; i++) {
		call_edge *edge = call_graph_edge(b->edges, i);
		uint32_t callee = call_site_function(edge->site);
		uint64_t *cost = &call_edge_inclusive(b->edges, edge)[m];

		if (callee != SYMBOL_NONE && edge->caller == b->root) {
			grant(&shares[callee], cost, total);
		} else if (callee != SYMBOL_NONE) {
			shares[callee].claimed = saturating_add(shares[callee].claimed, *cost);
			shares[callee].roughly_claimed += (double) *cost;
		}
	}
	for (share *callee = shares; callee < shares + b->accounts.count; callee++) {
		uint64_t left = total - callee->granted;

		callee->scale = callee->claimed > left ? (double) left / callee->roughly_claimed : 1;
	}
	for (uint32_t i = 0; i < b->edges->edges.count; i++) {
		call_edge *edge = call_graph_edge(b->edges, i);
		uint32_t callee = call_site_function(edge->site);
		uint64_t *cost = &call_edge_inclusive(b->edges, edge)[m];

		if (callee != SYMBOL_NONE && edge->caller != b->root) {
			*cost =
				shares[callee].scale < 1 ? (uint64_t) ((double) *cost * shares[callee].scale + 0.5) : *cost;
			grant(&shares[callee], cost, total);
		}
	}
}

bool cachegrind_balance(cachegrind_graph *graph, uint32_t root)
{
	uint32_t function_count = graph->header->loaded->symbols.functions.count;
	size_t sum_bytes = sizeof(uint64_t) * SUM_KINDS * graph->edges.metric_count;
	balancer b = {
		.graph = graph,
		.edges = &graph->edges,
		.metric_count = graph->edges.metric_count,
		.root = root,
		.accounts = {.item_bytes = (uint32_t) (sizeof(account) + sum_bytes)},
		.next_edges = VECTOR_OF(uint32_t),
		.stack = VECTOR_OF(uint32_t),
	};
	vector shares = VECTOR_OF(share);
	bool is_done = vector_extend(&shares, function_count) &&
		vector_extend_zeroed(&b.accounts, function_count) &&
		vector_extend(&b.next_edges, graph->edges.edges.count) && vector_extend(&b.stack, function_count);

	if (is_done) {
		sum_accounts(&b);
		drop_nested_costs(&b);
		is_done = connect_to_root(&b);
	}
	for (uint32_t m = 0; is_done && m < b.metric_count; m++) {
		cap_at_total(&b, VECTOR_ITEMS(&shares, share), m);
	}
	vector_free(&b.accounts);
	vector_free(&b.next_edges);
	vector_free(&b.stack);
	vector_free(&shares);
	return is_done;
}
