#include "model/columns.h"

/* The edges keep their numbers, and as many of their costs as fit. */
static bool copy_edges(profile *result, const profile *source)
{
	uint32_t count =
		result->metric_count < source->metric_count ? result->metric_count : source->metric_count;

	call_graph_init(&result->pathless, result->metric_count);
	for (uint32_t i = 0; i < source->pathless.edges.count; i++) {
		call_edge *from = call_graph_edge(&source->pathless, i);

		if (call_graph_add(&result->pathless, from->caller, from->site) == CALL_GRAPH_NONE) {
			return false;
		}

		call_edge *to = call_graph_edge(&result->pathless, i);
		to->calls = from->calls;
		memcpy(call_edge_self(to), call_edge_self(from), count * sizeof(uint64_t));
		memcpy(call_edge_inclusive(&result->pathless, to), call_edge_inclusive(&source->pathless, from),
			count * sizeof(uint64_t));
	}
	return true;
}

/* Nodes may have room for more costs than there are metrics, so the tree stays as it is. */
bool columns_keep_first(profile *result, const profile *source, uint32_t count)
{
	*result = *source;
	result->metric_count = count;
	return count == source->metric_count || copy_edges(result, source);
}

static uint64_t time_on_cpu(uint64_t wall, uint64_t wait)
{
	return wall > wait ? wall - wait : 0;
}

static bool add_cpu_to_nodes(profile *result, const profile *source, uint32_t wall, uint32_t wait)
{
	uint32_t cpu = source->metric_count;

	result->running.node = CALL_TREE_NONE;
	result->tree = (call_tree){.nodes = {.item_bytes = (uint32_t) CALL_NODE_BYTES(result->metric_count)}};
	if (!vector_extend(&result->tree.nodes, source->tree.nodes.count)) {
		return false;
	}
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		call_node *node =
			memcpy(call_tree_node(&result->tree, i), call_tree_node(&source->tree, i), sizeof(call_node));

		node->is_wide = false;
		for (uint32_t cost = 0; cost < source->metric_count; cost++) {
			node->costs[cost] = (int64_t) profile_raw_cost(source, i, cost);
		}
		node->costs[cpu] = (int64_t) time_on_cpu((uint64_t) node->costs[wall], (uint64_t) node->costs[wait]);
	}
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		if (call_tree_node(&source->tree, i)->is_wide && !call_tree_widen(&result->tree, i)) {
			return false;
		}
	}
	return true;
}

bool columns_add_cpu(profile *result, const profile *source)
{
	int wall = profile_find_metric(source, METRIC_WALL), wait = profile_find_metric(source, METRIC_OFF_CPU);
	uint32_t cpu = source->metric_count;

	*result = *source;
	if (wall < 0 || wait < 0 || profile_find_metric(source, METRIC_ON_CPU) >= 0 ||
		cpu == PROFILE_MAX_METRICS) {
		return true;
	}
	result->metrics[result->metric_count++] = metric_of(METRIC_ON_CPU);
	result->metrics[cpu].scale = source->metrics[wall].scale;
	result->metrics[cpu].is_extra = source->metrics[wait].is_extra;
	if (!add_cpu_to_nodes(result, source, (uint32_t) wall, (uint32_t) wait) || !copy_edges(result, source)) {
		return false;
	}
	for (uint32_t i = 0; i < result->pathless.edges.count; i++) {
		call_edge *edge = call_graph_edge(&result->pathless, i);
		uint64_t *self = call_edge_self(edge), *inclusive = call_edge_inclusive(&result->pathless, edge);

		self[cpu] = time_on_cpu(self[wall], self[wait]);
		inclusive[cpu] = time_on_cpu(inclusive[wall], inclusive[wait]);
	}
	return true;
}

uint32_t columns_count_asked_for(const profile *source)
{
	uint32_t count = 1;

	while (count < source->metric_count && !source->metrics[count].is_extra) {
		count++;
	}
	return count;
}

void columns_release(profile *result, const profile *source)
{
	if (result->tree.nodes.items != source->tree.nodes.items) {
		call_tree_free(&result->tree);
	}
	if (result->pathless.edges.items != source->pathless.edges.items) {
		call_graph_free(&result->pathless);
	}
}

void columns_adopt(profile *source, profile *result)
{
	columns_release(source, result);
	*source = *result;
}
