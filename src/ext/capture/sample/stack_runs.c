#include "ext/capture/sample/stack_runs.h"

#include "model/built_ins.h"

stack_runs stack_runs_of(profile *filled)
{
	return (stack_runs){.filled = filled, .open = VECTOR_OF(timeline_call)};
}

void stack_runs_free(stack_runs *self)
{
	vector_free(&self->open);
}

void stack_runs_cut(stack_runs *self, uint32_t depth, uint64_t now)
{
	profile *filled = self->filled;

	while (self->open.count > depth) {
		timeline_call ended = VECTOR_POP(&self->open, timeline_call);
		symbol_parts parts = symbols_parts(filled->symbols, call_tree_function(&filled->tree, ended.node));

		ended.group = timeline_group_of(&parts);
		ended.end = now;
		timeline_add(&filled->timeline, ended);
	}
}

void stack_runs_note(stack_runs *self, uint32_t depth, uint32_t node, uint64_t now)
{
	timeline_call begun = {.node = node, .start = now};

	if (!timeline_exists(&self->filled->timeline) ||
		(depth < self->open.count && VECTOR_ITEMS(&self->open, timeline_call)[depth].node == node)) {
		return;
	}
	stack_runs_cut(self, depth, now);
	if (depth == self->open.count) {
		VECTOR_PUSH(&self->open, begun);
	}
}

void stack_runs_finalise(const stack_runs *self, profile *written, uint64_t now)
{
	if (!timeline_exists(&written->timeline)) {
		return;
	}
	written->timeline.unit_ns = written->metrics[0].scale * METRIC_TIME_UNIT_NS;
	timeline_end_for_now(&written->timeline, now);
	for (uint32_t depth = self->open.count; depth > 0; depth--) {
		const timeline_call *open = vector_at(&self->open, depth - 1);

		timeline_add_open(&written->timeline, open->node, open->start, depth);
	}
}
