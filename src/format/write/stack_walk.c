#include "format/write/stack_walk.h"

#include <errno.h>

enum {
	MADE_UP_SHORTENED,
	MADE_UP_DEEP,
	MADE_UP_COUNT
};

uint32_t stack_function_count(const profile *source)
{
	return source->symbols->functions.count + MADE_UP_COUNT;
}

const function_symbol *stack_function_symbol(const profile *source, uint32_t function)
{
	return function < source->symbols->functions.count ? symbols_function(source->symbols, function) : NULL;
}

slice stack_function_name(const profile *source, uint32_t function)
{
	uint32_t real_count = source->symbols->functions.count;

	if (function < real_count) {
		return symbols_function_name(source->symbols, function);
	}
	return slice_of(function - real_count == MADE_UP_DEEP ? "{deep}" : symbol_fixed_names[SYMBOL_SHORTENED]);
}

void stack_walk_start(stack_walk *walk, const profile *source)
{
	*walk = (stack_walk){
		.tree = tree_walk_start(source),
		.path = VECTOR_OF(stack_frame),
		.outermost = VECTOR_OF(uint32_t),
		.activations = VECTOR_OF(uint32_t),
		.made_up = VECTOR_OF(stack_frame),
	};
	walk->failed = !vector_extend_zeroed(&walk->activations, source->symbols->functions.count) ||
		!vector_extend(&walk->made_up, STACK_MOST_FRAMES);
}

void stack_walk_end(stack_walk *walk, sink *out)
{
	if (walk->failed) {
		sink_fail(out, ENOMEM);
	}
	vector_free(&walk->path);
	vector_free(&walk->outermost);
	vector_free(&walk->activations);
	vector_free(&walk->made_up);
}

static stack_frame frame_at_start(const stack_walk *walk, uint32_t function)
{
	return (stack_frame){function, symbols_function(walk->tree.source->symbols, function)->line};
}

static void start_made_up_stack(stack_walk *walk)
{
	walk->frames = VECTOR_ITEMS(&walk->made_up, stack_frame);
	walk->frame_count = walk->steady_count = 0;
}

static void add_frame(stack_walk *walk, stack_frame frame)
{
	VECTOR_ITEMS(&walk->made_up, stack_frame)[walk->frame_count++] = frame;
}

static void add_marker(stack_walk *walk, uint32_t marker)
{
	add_frame(walk, (stack_frame){walk->tree.source->symbols->functions.count + marker, 0});
}

static void abridge(stack_walk *walk)
{
	const stack_frame *path = VECTOR_ITEMS(&walk->path, stack_frame);
	const uint32_t *outermost = VECTOR_ITEMS(&walk->outermost, uint32_t);
	uint32_t caller = walk->depth - 2;

	start_made_up_stack(walk);
	for (uint32_t i = 0; i < walk->outermost.count && i < STACK_WHOLE_DEPTH && outermost[i] < caller; i++) {
		add_frame(walk, path[outermost[i]]);
	}
	add_marker(walk, MADE_UP_DEEP);
	add_frame(walk, path[caller]);
	add_frame(walk, path[caller + 1]);
}

static bool push(stack_walk *walk, uint32_t function)
{
	stack_frame frame = frame_at_start(walk, function);

	if (VECTOR_ITEMS(&walk->activations, uint32_t)[function]++ == 0 &&
		!VECTOR_PUSH(&walk->outermost, walk->path.count)) {
		return false;
	}
	return VECTOR_PUSH(&walk->path, frame);
}

static void leave_node(stack_walk *walk)
{
	uint32_t function = call_site_function(walk->tree.node->site);

	if (function != SYMBOL_NONE) {
		bool is_outermost = --VECTOR_ITEMS(&walk->activations, uint32_t)[function] == 0;

		vector_truncate(&walk->path, walk->path.count - 1);
		vector_truncate(&walk->outermost, walk->outermost.count - is_outermost);
	}
}

static bool enter_node(stack_walk *walk)
{
	const call_node *node = walk->tree.node;

	/* The last stack led through this node's parent, and has just been cut back to it. */
	walk->steady_count =
		walk->path.count && walk->frames == VECTOR_ITEMS(&walk->path, stack_frame) ? walk->path.count - 1 : 0;
	if (walk->path.count) {
		VECTOR_ITEMS(&walk->path, stack_frame)[walk->path.count - 1].line = call_site_line(node->site);
	}
	walk->on_line = call_site_function(node->site) == SYMBOL_NONE;
	if (!walk->on_line && !push(walk, call_site_function(node->site))) {
		walk->failed = true;
		return false;
	}
	walk->self = walk->tree.self;
	walk->calls = walk->on_line ? 0 : node->calls;
	walk->frames = VECTOR_ITEMS(&walk->path, stack_frame);
	walk->frame_count = walk->depth = walk->path.count;
	if (walk->depth > STACK_WHOLE_DEPTH) {
		abridge(walk);
	}
	return true;
}

static void enter_edge(stack_walk *walk, call_edge *edge)
{
	const call_node *root = call_tree_node(&walk->tree.source->tree, CALL_TREE_ROOT);

	walk->pathless = edge;
	walk->depth = 0;
	walk->on_line = call_site_function(edge->site) == SYMBOL_NONE;
	walk->self = call_edge_self(edge);
	walk->calls = walk->on_line ? 0 : edge->calls;
	start_made_up_stack(walk);
	if (edge->caller != SYMBOL_NONE) {
		add_frame(walk, frame_at_start(walk, call_site_function(root->site)));
		add_marker(walk, MADE_UP_SHORTENED);
		add_frame(walk, (stack_frame){edge->caller, call_site_line(edge->site)});
	}
	if (!walk->on_line) {
		add_frame(walk, frame_at_start(walk, call_site_function(edge->site)));
	}
}

bool stack_walk_next(stack_walk *walk)
{
	const call_graph *pathless = &walk->tree.source->pathless;

	if (walk->failed) {
		return false;
	}
	while (!walk->tree_is_done && tree_walk_next(&walk->tree)) {
		if (!walk->tree.leaving) {
			return enter_node(walk);
		}
		leave_node(walk);
	}
	walk->tree_is_done = true;
	while (walk->next_edge < pathless->edges.count) {
		call_edge *edge = call_graph_edge(pathless, walk->next_edge++);

		if (!call_edge_is_empty(pathless, edge)) {
			enter_edge(walk, edge);
			return true;
		}
	}
	return false;
}
