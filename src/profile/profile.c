#include "profile/profile.h"

#include "os/text.h"

bool profile_init(profile *self, symbol_table *symbols, const char *const *metric_names, uint32_t root_function)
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

void profile_note(profile *self, const char *name, const char *value)
{
	notes_set(&self->notes, span_of(name), span_of(value));
}
