#include "model/tree_walk.h"

static void move_to(tree_walk *walk, uint32_t number)
{
	walk->number = number;
	walk->node = call_tree_node(&walk->source->tree, number);
}

static void enter(tree_walk *walk, uint32_t number)
{
	const profile *source = walk->source;

	move_to(walk, number);
	walk->leaving = false;
	for (uint32_t i = 0; i < source->metric_count; i++) {
		walk->raw_sums[i] += profile_raw_cost(source, number, i);

		uint64_t sum = metric_scale(&source->metrics[i], walk->raw_sums[i]);
		walk->self[i] = sum - walk->scaled_sums[i];
		walk->scaled_sums[i] = sum;
	}
}

bool tree_walk_next(tree_walk *walk)
{
	if (!walk->node) {
		enter(walk, CALL_TREE_ROOT);
	} else if (!walk->leaving && walk->node->first_child) {
		enter(walk, walk->node->first_child);
	} else if (!walk->leaving) {
		walk->leaving = true;
	} else if (walk->node->next_sibling) {
		enter(walk, walk->node->next_sibling);
	} else if (walk->number != CALL_TREE_ROOT) {
		move_to(walk, walk->node->parent);
	} else {
		return false;
	}
	return true;
}
