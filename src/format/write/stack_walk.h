/* Gives a profile as stacks with self costs, for the formats that hold paths.
 *
 *     stack_walk walk;
 *     for (stack_walk_start(&walk, profile); stack_walk_next(&walk);) { ... }
 *     stack_walk_end(&walk, out);
 *
 * A stack of more than STACK_WHOLE_DEPTH frames is abridged to each function's outermost frame, {deep}, the
 * caller and the callee. That keeps deep recursion linear in size, and the costs per function exact.
 * A pathless edge becomes the root, {shortened}, the caller and the callee. */
#pragma once

#include "base/sink.h"
#include "model/tree_walk.h"

#define STACK_WHOLE_DEPTH 256
#define STACK_MOST_FRAMES (STACK_WHOLE_DEPTH + 3)

typedef struct stack_frame {
	/* Below stack_function_count(). */
	uint32_t function;
	/* Where it calls the next frame. In the last frame: where the cost arose, or else its first line. */
	uint32_t line;
} stack_frame;

typedef struct stack_walk {
	/* The root comes first. */
	const stack_frame *frames;
	uint32_t frame_count;
	/* At least this many are as they were in the last stack. */
	uint32_t steady_count;
	const uint64_t *self;
	uint64_t calls;
	/* Whether the costs are those of one line of the last frame. */
	bool on_line;
	/* The edge that the stack stands for, or NULL if it stands for `tree.node`. */
	call_edge *pathless;
	/* The node's number of frames before abridging. */
	uint32_t depth;
	tree_walk tree;

	vector path;
	/* The positions in `path` of each function's outermost frame, and how many frames each function has. */
	vector outermost;
	vector activations;
	vector made_up;
	uint32_t next_edge;
	bool tree_is_done;
	bool failed;
} stack_walk;

void stack_walk_start(stack_walk *walk, const profile *source);
bool stack_walk_next(stack_walk *walk);

/* Frees the walk, and fails `out` if memory ran out on the way. */
void stack_walk_end(stack_walk *walk, sink *out);

/* The profile's functions, followed by {shortened} and {deep}. */
uint32_t stack_function_count(const profile *source);
slice stack_function_name(const profile *source, uint32_t function);

/* NULL for a made-up function. */
const function_symbol *stack_function_symbol(const profile *source, uint32_t function);
