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

static uint32_t depth_of(const call_tree *tree, uint32_t node)
{
	uint32_t depth = 0;

	for (; node != CALL_TREE_ROOT; node = call_tree_node(tree, node)->parent) {
		depth++;
	}
	return depth;
}

static const timeline_call *open_at(const stack_runs *self, uint32_t depth)
{
	return vector_at(&self->open, depth - 1);
}

/* Ends the frames that do not lead to the waiting node, and begins those that are new. Returns how many go
 * on. */
static uint32_t add_waiting_frames(const stack_runs *self, profile *written, waiting_ticks waiting)
{
	const call_tree *tree = &written->tree;
	timeline *run = &written->timeline;
	bool is_line = call_tree_function(tree, waiting.node) == SYMBOL_NONE;
	uint32_t top = is_line ? call_tree_node(tree, waiting.node)->parent : waiting.node, shared = top;
	uint32_t top_depth = depth_of(tree, top), shared_depth = top_depth;
	uint64_t start = run->end;

	while (shared_depth && (shared_depth > self->open.count || open_at(self, shared_depth)->node != shared)) {
		shared = call_tree_node(tree, shared)->parent;
		shared_depth--;
	}
	/* The two stacks share the room for open calls, so these count as if they lay on top of the new one. */
	for (uint32_t depth = self->open.count; depth > shared_depth; depth--) {
		const timeline_call *ended = open_at(self, depth);

		timeline_add_open(run, ended->node, ended->start, (size_t) top_depth + depth - shared_depth);
	}
	run->end += waiting.ticks;
	for (; top != shared; top = call_tree_node(tree, top)->parent) {
		timeline_add_open(run, top, start, top_depth--);
	}
	return shared_depth;
}

void stack_runs_finalise(const stack_runs *self, profile *written, uint64_t now, waiting_ticks waiting)
{
	if (!timeline_exists(&written->timeline)) {
		return;
	}
	written->timeline.unit_ns = written->metrics[0].scale * METRIC_TIME_UNIT_NS;
	timeline_end_for_now(&written->timeline, now);

	uint32_t depth = waiting.ticks ? add_waiting_frames(self, written, waiting) : self->open.count;
	for (; depth > 0; depth--) {
		timeline_add_open(&written->timeline, open_at(self, depth)->node, open_at(self, depth)->start, depth);
	}
}
