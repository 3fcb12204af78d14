/* A profile: what every capture mode fills and every writer reads.
 *
 * Nothing in the model calls malloc() or takes a lock, so all of it can run in a signal handler. */
#pragma once

#include "model/call_graph.h"
#include "model/call_tree.h"
#include "model/facts.h"
#include "model/metric.h"
#include "model/symbols.h"
#include "model/timeline.h"

#define PROFILE_MAX_METRICS 16

typedef struct profile {
	/* Not owned: several profiles of one request share it. */
	symbol_table *symbols;
	metric metrics[PROFILE_MAX_METRICS];
	uint32_t metric_count;
	call_tree tree;
	/* The calls whose paths are not in the tree (see shorten.h), in the metrics' own units. */
	call_graph pathless;
	/* Meanwhile a cost may be in both, or in neither. */
	volatile bool is_being_shortened;

	/* It has no calls unless one was recorded. */
	timeline timeline;
	/* The path that was running when memory was at FACT_PEAK_BYTES, or CALL_TREE_NONE. */
	uint32_t peak_node;

	/* Lets a profile be read in mid-interval without being changed: unless `node` is CALL_TREE_NONE, these
	 * stand in for that node's costs. */
	struct {
		uint32_t node;
		int64_t costs[PROFILE_MAX_METRICS];
	} running;

	/* Not owned; never NULL. */
	const char *creator;
	const char *command;
	uint32_t pid;
	fact_list facts;
	/* What the program says of itself. Not owned; may be NULL. */
	const fact_list *labels;
} profile;

/* False if memory has run out. Either way, profile_free() must follow. */
bool profile_init(profile *self, symbol_table *symbols, const metric *metrics, uint32_t metric_count,
	uint32_t root_function);
void profile_free(profile *self);

/* A node's cost in the tree's units, as a writer should see it. */
static inline uint64_t profile_raw_cost(const profile *self, uint32_t node, uint32_t metric_index)
{
	int64_t cost = node == self->running.node ? self->running.costs[metric_index]
											  : call_tree_node(&self->tree, node)->costs[metric_index];

	return cost > 0 ? (uint64_t) cost : 0;
}

/* The sum of all self costs, in the metric's own unit. */
uint64_t profile_sum(const profile *self, uint32_t metric_index);

/* The index of its first metric of that kind, or -1. */
int profile_find_metric(const profile *self, metric_kind kind);

static inline uint32_t profile_root(const profile *self)
{
	return call_tree_function(&self->tree, CALL_TREE_ROOT);
}
