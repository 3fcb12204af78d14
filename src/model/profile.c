#include "model/profile.h"

bool profile_init(profile *self, symbol_table *symbols, const metric *metrics, uint32_t metric_count,
	uint32_t root_function)
{
	*self = (profile){.symbols = symbols,
		.metric_count = metric_count,
		.timeline = timeline_none(),
		.peak_node = CALL_TREE_NONE,
		.running = {.node = CALL_TREE_NONE},
		.creator = "",
		.command = "",
		.facts = FACT_LIST};
	memcpy(self->metrics, metrics, metric_count * sizeof(*metrics));
	call_graph_init(&self->pathless, self->metric_count);
	return call_tree_init(&self->tree, self->metric_count, root_function);
}

void profile_free(profile *self)
{
	call_tree_free(&self->tree);
	call_graph_free(&self->pathless);
	timeline_free(&self->timeline);
	facts_free(&self->facts);
}

uint64_t profile_sum(const profile *self, uint32_t metric_index)
{
	uint64_t sum = 0;

	for (uint32_t i = 0; i < self->tree.nodes.count; i++) {
		sum += profile_raw_cost(self, i, metric_index);
	}
	sum = metric_scale(&self->metrics[metric_index], sum);
	for (uint32_t i = 0; i < self->pathless.edges.count; i++) {
		sum += call_edge_self(call_graph_edge(&self->pathless, i))[metric_index];
	}
	return sum;
}

int profile_find_metric(const profile *self, metric_kind kind)
{
	for (uint32_t i = 0; i < self->metric_count; i++) {
		if (self->metrics[i].kind == kind) {
			return (int) i;
		}
	}
	return -1;
}
