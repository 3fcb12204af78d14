#include "cli/analysis/batches/batch.h"

#include "base/version.h"
#include "cli/analysis/paths.h"
#include "cli/analysis/projection.h"
#include "cli/support/messages.h"
#include "format/write/stack_walk.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define MOST_SAMPLES 16000
/* Pyroscope's limit is 4 MiB, but its rate limiter never lets more than 2 MiB through at once. */
#define MOST_BYTES 2000000
/* Bounds the memory, however many recordings are added. */
#define MOST_NODES 1000000
#define MOST_COST (INT64_MAX / METRIC_TIME_UNIT_NS)

static const struct {
	uint32_t count;
	metric_kind kinds[4];
	/* Pyroscope takes the profile's type from it. */
	const char *first_spelling;
} columns[] = {
	[BATCH_WALL] = {1, {METRIC_WALL}, "wall"},
	[BATCH_CPU] = {1, {METRIC_CPU}, "cpu"},
	[BATCH_MEMORY] = {4, {METRIC_LIVE_BYTES, METRIC_PEAK_BYTES, METRIC_ALLOCATED_BYTES, METRIC_ALLOCATIONS},
		""},
};

batch_type batch_type_of(const profile *source)
{
	batch_type type = BATCH_WALL;

	while (type < BATCH_NONE && profile_find_metric(source, columns[type].kinds[0]) < 0) {
		type++;
	}
	return type;
}

void batch_init(batch *self, batch_type type)
{
	metric metrics[PROFILE_MAX_METRICS];

	*self = (batch){.type = type, .names = STRING_SET, .functions = VECTOR_OF(uint32_t), .has_lines = true};
	for (uint32_t i = 0; i < columns[type].count; i++) {
		metrics[i] = metric_of(columns[type].kinds[i]);
	}
	text_copy(metrics[0].foreign_spelling, METRIC_NAME_BYTES, columns[type].first_spelling);
	symbols_init(&self->symbols);
	require_memory(profile_init(&self->sum, &self->symbols, metrics, columns[type].count, 0) &&
		facts_set_text(&self->sum.facts, FACT_CALLS_NOT_COUNTED, "not counted"));
	self->sum.creator = "php-profiler " PHP_PROFILER_VERSION;
	self->sum.command = "push";
}

void batch_free(batch *self)
{
	profile_free(&self->sum);
	symbols_free(&self->symbols);
	string_set_free(&self->names);
	vector_free(&self->functions);
}

static uint32_t copy_function(batch *self, const symbol_table *symbols, uint32_t function)
{
	uint32_t number = string_set_add(&self->names, symbols_function_name(symbols, function));

	require_memory(number != STRING_NONE);
	if (number == self->functions.count) {
		symbol_parts parts = symbols_parts(symbols, function);
		uint32_t id = symbols_add(&self->symbols, &parts,
			symbols_add_file(&self->symbols, symbols_file_of(symbols, function)),
			symbols_function(symbols, function)->line, 0);

		require_memory(id != SYMBOL_NONE);
		list_add(&self->functions, &id);
	}
	return VECTOR_ITEMS(&self->functions, uint32_t)[number];
}

static uint32_t child_of(
	const batch *self, call_tree *tree, uint32_t parent, uint32_t function, uint32_t line)
{
	return !self->has_lines && function == SYMBOL_NONE
		? parent
		: project_child(tree, parent, call_site_of(function, self->has_lines ? line : 0));
}

static void add_cost(int64_t *sum, uint64_t cost)
{
	*sum = cost < (uint64_t) (MOST_COST - *sum) ? *sum + (int64_t) cost : MOST_COST;
}

/* By node: its subtree's shares of all the metrics, added up. For the caller to free. */
static double *weigh(const profile *sum)
{
	double *weights = new_array(sum->tree.nodes.count, sizeof(*weights));

	for (uint32_t m = 0; m < sum->metric_count; m++) {
		double total = 1;

		for (uint32_t i = 0; i < sum->tree.nodes.count; i++) {
			total += (double) profile_raw_cost(sum, i, m);
		}
		for (uint32_t i = 0; i < sum->tree.nodes.count; i++) {
			weights[i] += (double) profile_raw_cost(sum, i, m) / total;
		}
	}
	for (uint32_t i = sum->tree.nodes.count - 1; i > CALL_TREE_ROOT; i--) {
		weights[call_tree_node(&sum->tree, i)->parent] += weights[i];
	}
	return weights;
}

static int heaviest_first(const void *first, const void *second)
{
	double a = *(const double *) first, b = *(const double *) second;

	return (a < b) - (a > b);
}

/* Sets each node's `scratch` to whether it is among the `count` heaviest. No child outweighs its parent, and
 * of equals the parent comes first, so those form a tree. */
static void mark_heaviest(profile *sum, uint32_t count)
{
	uint32_t node_count = sum->tree.nodes.count, ties = 0;
	double *weights = weigh(sum), *sorted = new_array(node_count, sizeof(*sorted));

	qsort(memcpy(sorted, weights, node_count * sizeof(*sorted)), node_count, sizeof(*sorted), heaviest_first);
	while (ties < count && sorted[count - 1 - ties] == sorted[count - 1]) {
		ties++;
	}
	for (uint32_t i = 0; i < node_count; i++) {
		bool takes_tie = ties && weights[i] == sorted[count - 1];

		ties -= takes_tie;
		call_tree_node(&sum->tree, i)->scratch =
			weights[i] > 0 && (takes_tie || weights[i] > sorted[count - 1]);
	}
	free(weights);
	free(sorted);
}

static bool has_cost(const profile *sum, const call_node *node)
{
	int64_t any = 0;

	for (uint32_t m = 0; m < sum->metric_count; m++) {
		any |= node->costs[m];
	}
	return any;
}

/* Keeps at most `count` paths, without lines. The totals stay as they are. */
static void shorten(batch *self, uint32_t count)
{
	call_tree *old = &self->sum.tree, tree;
	uint32_t *places = new_array(old->nodes.count, sizeof(*places));
	uint32_t shortened = paths_pseudo_function(&self->symbols, SYMBOL_SHORTENED, slice_of(""));

	self->has_lines = false;
	mark_heaviest(&self->sum, count < old->nodes.count ? count : old->nodes.count);
	require_memory(call_tree_init(&tree, self->sum.metric_count, profile_root(&self->sum)));
	for (uint32_t i = 0; i < old->nodes.count; i++) {
		const call_node *node = call_tree_node(old, i);
		uint32_t parent = places[node->parent], function = call_site_function(node->site);

		if (node->scratch) {
			places[i] = i == CALL_TREE_ROOT ? i : child_of(self, &tree, parent, function, 0);
		} else if (!has_cost(&self->sum, node) || call_tree_function(&tree, parent) == shortened) {
			places[i] = parent;
		} else {
			places[i] = child_of(self, &tree, parent, shortened, 0);
		}
		for (uint32_t m = 0; m < self->sum.metric_count; m++) {
			add_cost(&call_tree_node(&tree, places[i])->costs[m], (uint64_t) node->costs[m]);
		}
	}
	free(places);
	call_tree_free(old);
	*old = tree;
}

void batch_add(batch *self, loaded_profile *run)
{
	const profile *source = &run->profile;
	call_tree *tree = &self->sum.tree;
	fact interval;

	paths_complete(run);

	uint32_t *places = new_array(source->tree.nodes.count, sizeof(*places));
	/* Each is an id plus one. */
	uint32_t *functions = new_array(run->symbols.functions.count, sizeof(*functions));
	/* The first run's root becomes function 0, and so the root of all. */
	copy_function(self, &run->symbols, profile_root(source));
	for (uint32_t i = CALL_TREE_ROOT + 1; i < source->tree.nodes.count; i++) {
		const call_node *node = call_tree_node(&source->tree, i);
		uint32_t function = call_site_function(node->site);

		if (function != SYMBOL_NONE && !functions[function]) {
			functions[function] = copy_function(self, &run->symbols, function) + 1;
		}
		places[i] = child_of(self, tree, places[node->parent],
			function == SYMBOL_NONE ? function : functions[function] - 1, call_site_line(node->site));
	}
	for (uint32_t m = 0; m < self->sum.metric_count; m++) {
		int found = profile_find_metric(source, self->sum.metrics[m].kind);

		for (uint32_t i = 0; found >= 0 && i < source->tree.nodes.count; i++) {
			add_cost(
				&call_tree_node(tree, places[i])->costs[m], profile_raw_cost(source, i, (uint32_t) found));
		}
	}
	for (fact_kind kind = FACT_WALL_INTERVAL_NS; kind <= FACT_INTERVAL_BYTES; kind++) {
		require_memory(!facts_find(&source->facts, kind, &interval) || facts_set(&self->sum.facts, interval));
	}
	free(places);
	free(functions);
	if (tree->nodes.count > MOST_NODES) {
		shorten(self, MOST_NODES / 4);
	}
}

/* The pprof writer leaves out a node whose children say all about it. */
static uint32_t count_samples(profile *sum)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < sum->tree.nodes.count; i++) {
		call_node *node = call_tree_node(&sum->tree, i);

		node->scratch = i == CALL_TREE_ROOT ? 1 : call_tree_node(&sum->tree, node->parent)->scratch + 1;
		count += has_cost(sum, node) || !node->first_child || node->scratch >= STACK_WHOLE_DEPTH;
	}
	return count;
}

static int add_to_vector(void *bytes, const void *added, size_t length)
{
	return vector_append(bytes, added, length) ? 0 : ENOMEM;
}

/* Returns how many times the limits would hold the profile. Below 1, `body` is of no use. */
static double try_encoding(profile *sum, vector *body)
{
	double room = (double) MOST_SAMPLES / count_samples(sum);
	sink out;

	if (room < 1) {
		return room;
	}
	vector_truncate(body, 0);
	sink_open(&out, add_to_vector, body, true);
	pprof_write(&out, sum);
	room = (double) MOST_BYTES / (double) sink_position(&out);

	int error = sink_close(&out);
	if (error) {
		fail("cannot make a profile to send: %s", strerror(error));
	}
	return room;
}

vector batch_encode(batch *self, uint64_t from_us, uint64_t until_us)
{
	vector body = VECTOR_OF(char);
	double kept = UINT32_MAX;

	require_memory(facts_set_number(&self->sum.facts, FACT_STARTED_US, from_us) &&
		facts_set_number(&self->sum.facts, FACT_WALL_NS, (until_us - from_us) * 1000));
	for (double room; (room = try_encoding(&self->sum, &body)) < 1 && kept > 1;) {
		kept = self->has_lines ? kept : fmax(1, fmin(kept, self->sum.tree.nodes.count) * room * 0.9);
		shorten(self, (uint32_t) kept);
	}
	return body;
}
