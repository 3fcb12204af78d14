/* A profile: what every capture mode fills and every writer reads.
 *
 * Nothing under profile/ calls malloc() or takes a lock, so all of it can run in a signal handler. */
#pragma once

#include "model/call_graph.h"
#include "model/call_tree.h"
#include "model/facts.h"
#include "model/symbols.h"

#define PROFILE_MAX_METRICS 16
#define METRIC_NAME_BYTES 48

#define METRIC_TIME "Time_(10ns)"
#define METRIC_TIME_UNIT_NS 10
#define METRIC_MEMORY "Memory_(bytes)"

/* Notes that readers of a profile go by. The first holds a number, and marks a profile as sampled. The second
 * says that the counts of calls mean nothing. */
#define NOTE_SAMPLES "Samples"
#define NOTE_CALLS "Calls"
/* Its value starts with "shortened" or "estimated". */
#define NOTE_PATHS "Paths"
/* What callgrind_toggle() has done to the figures, where that may surprise. */
#define NOTE_REGIONS "Regions"
/* The recording, or the file that it was read from, is not whole. */
#define NOTE_INCOMPLETE "Incomplete"

typedef struct metric {
	/* As a cachegrind event, which includes the unit. */
	char name[METRIC_NAME_BYTES];
	/* Turns the tree's costs into that unit. The cycle counter's rate is known only after the run. */
	double scale;
} metric;

typedef struct profile {
	/* Not owned: several profiles of one request share it. */
	symbol_table *symbols;
	metric metrics[PROFILE_MAX_METRICS];
	uint32_t metric_count;
	call_tree tree;
	/* The calls whose paths are not in the tree (see shorten.h), in the metrics' own units. */
	call_graph pathless;

	/* Lets a profile be read in mid-interval without being changed: unless `node` is CALL_TREE_NONE, `cost`
	 * stands in for that node's first cost. */
	struct {
		uint32_t node;
		int64_t cost;
	} running;

	/* Not owned; never NULL. */
	const char *creator;
	const char *command;
	uint32_t pid;
	/* What the profiler says about the run. */
	note_list notes;
	/* What the program says. Not owned; may be NULL. */
	const note_list *labels;
} profile;

/* `metric_names` ends with NULL; every scale starts at 1. False if memory has run out. Either way,
 * profile_free() must follow. */
bool profile_init(
	profile *self, symbol_table *symbols, const char *const *metric_names, uint32_t root_function);
void profile_free(profile *self);

/* A node's cost in the tree's units, as a writer should see it. */
static inline uint64_t profile_raw_cost(const profile *self, uint32_t node, uint32_t metric_index)
{
	int64_t cost = metric_index == 0 && node == self->running.node
		? self->running.cost
		: call_tree_node(&self->tree, node)->costs[metric_index];

	return cost > 0 ? (uint64_t) cost : 0;
}

static inline uint64_t metric_scale(const metric *self, uint64_t raw_cost)
{
	return self->scale == 1 ? raw_cost : (uint64_t) ((double) raw_cost * self->scale + 0.5);
}

/* The sum of all self costs, in the metric's own unit. */
uint64_t profile_sum(const profile *self, uint32_t metric_index);

/* Sets a note. One that does not fit into memory is left out. */
void profile_note(profile *self, const char *name, const char *value);
