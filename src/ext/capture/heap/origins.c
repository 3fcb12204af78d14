#include "ext/capture/heap/origins.h"

#include "ext/capture/heap/sizes.h"
#include "ext/capture/memory/tracker.h"

typedef struct finder {
	heap_walk *walk;
	const profile *recorded;
	/* For each node of the profile's tree, its call in the graph, or 0. */
	vector calls;
	/* The heap_lines so far, as bytes. */
	string_set lines;
	vector path;
} finder;

static uint32_t line_number(finder *self, heap_line line)
{
	uint32_t number = string_set_add(&self->lines, (slice){(const char *) &line, sizeof(line)});

	self->walk->has_failed |= number == STRING_NONE ||
		(number == self->walk->graph.lines.count && !VECTOR_PUSH(&self->walk->graph.lines, line));
	return number;
}

/* A node of the tree knows the line of its parent's function from which it was called. */
static void add_call(finder *self, uint32_t node)
{
	const symbol_table *symbols = self->recorded->symbols;
	const call_node *called = call_tree_node(&self->recorded->tree, node);
	uint32_t function = call_tree_function(&self->recorded->tree, called->parent);
	uint32_t *calls = VECTOR_ITEMS(&self->calls, uint32_t);
	heap_line line = {
		heap_walk_text(self->walk, symbols_function_name(symbols, function).bytes),
		heap_walk_text(self->walk, symbols_file_of(symbols, function).bytes),
		call_site_line(called->site),
	};
	heap_call call = {calls[called->parent], line_number(self, line)};

	calls[node] = self->walk->graph.calls.count;
	self->walk->has_failed |= !VECTOR_PUSH(&self->walk->graph.calls, call);
}

static uint32_t call_of(finder *self, const zend_refcounted *value)
{
	const uint32_t *calls = VECTOR_ITEMS(&self->calls, uint32_t);
	uint32_t found = value ? tracker_node_of(heap_main_block(self->walk, value)) : CALL_TREE_ROOT;

	for (uint32_t node = found; node != CALL_TREE_ROOT && !calls[node];) {
		self->walk->has_failed |= !VECTOR_PUSH(&self->path, node);
		node = call_tree_node(&self->recorded->tree, node)->parent;
	}
	while (self->path.count) {
		add_call(self, VECTOR_POP(&self->path, uint32_t));
	}
	return calls[found];
}

bool heap_find_origins(heap_walk *walk, vector *calls)
{
	finder self = {walk, tracker_profile(), VECTOR_OF(uint32_t), STRING_SET, VECTOR_OF(uint32_t)};

	if (!self.recorded) {
		return true;
	}

	heap_call root = {0, line_number(&self, (heap_line){.function = heap_walk_text(walk, "(root)")})};
	walk->has_failed |= !VECTOR_PUSH(&walk->graph.calls, root) ||
		!vector_extend_zeroed(&self.calls, self.recorded->tree.nodes.count) ||
		!vector_extend(calls, walk->addresses.count);
	for (uint32_t node = 0; node < walk->addresses.count && !walk->has_failed; node++) {
		VECTOR_ITEMS(calls, uint32_t)[node] = call_of(&self, heap_walk_value(walk, node));
	}
	vector_free(&self.calls);
	string_set_free(&self.lines);
	vector_free(&self.path);
	return !walk->has_failed;
}
