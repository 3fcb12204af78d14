#include "model/profile.h"

#include "base/text.h"

bool profile_init(
	profile *self, symbol_table *symbols, const char *const *metric_names, uint32_t root_function)
{
	*self = (profile){.symbols = symbols, .running = {.node = CALL_TREE_NONE}, .creator = "", .command = ""};
	for (; *metric_names && self->metric_count < PROFILE_MAX_METRICS; metric_names++) {
		metric *added = &self->metrics[self->metric_count++];
		text name = TEXT_IN(added->name);

		text_add(&name, *metric_names);
		added->scale = 1;
	}
	notes_init(&self->notes);
	call_graph_init(&self->pathless, self->metric_count);
	return call_tree_init(&self->tree, self->metric_count, root_function);
}

void profile_free(profile *self)
{
	call_tree_free(&self->tree);
	call_graph_free(&self->pathless);
	notes_free(&self->notes);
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

void profile_note(profile *self, const char *name, const char *value)
{
	notes_set(&self->notes, slice_of(name), slice_of(value));
}
