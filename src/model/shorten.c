#include "model/shorten.h"

#include "model/totals.h"

/* The index is between 5/16 and 5/8 full, and at worst holds nearly every node. */
#define INDEX_BYTES_PER_NODE (3 * sizeof(hash_slot))

/* Weights are floats, kept in `scratch`. Their bits sort as they do, so the top bits serve as ranks, four to
 * each doubling. */
#define RANK_SHIFT 21
#define RANK_COUNT (1U << (31 - RANK_SHIFT))

uint32_t shorten_nodes_within(const profile *self, size_t budget_bytes)
{
	size_t count = budget_bytes / (self->tree.nodes.item_bytes + INDEX_BYTES_PER_NODE);

	return count < UINT32_MAX / 2 ? (uint32_t) count : UINT32_MAX / 2;
}

static void add_weight(call_node *node, float added)
{
	float weight;

	memcpy(&weight, &node->scratch, sizeof(weight));
	weight += added;
	memcpy(&node->scratch, &weight, sizeof(weight));
}

/* A parent never weighs less than its child, so the nodes above any rank form a tree. */
static void weigh_subtrees(call_tree *tree)
{
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);

		node->scratch = 0;
		add_weight(node, node->costs[0] > 0 ? (float) node->costs[0] : 0);
	}
	for (uint32_t i = tree->nodes.count - 1; i > CALL_TREE_ROOT; i--) {
		const call_node *node = call_tree_node(tree, i);
		float weight;

		memcpy(&weight, &node->scratch, sizeof(weight));
		add_weight(call_tree_node(tree, node->parent), weight);
	}
}

static void mark_heaviest(call_tree *tree, uint32_t keep_count)
{
	uint32_t per_rank[RANK_COUNT] = {0}, lowest_kept = RANK_COUNT, kept = 0;

	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		per_rank[call_tree_node(tree, i)->scratch >> RANK_SHIFT]++;
	}
	while (lowest_kept > 0 && kept + per_rank[lowest_kept - 1] <= keep_count) {
		kept += per_rank[--lowest_kept];
	}
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);

		node->scratch = node->scratch >> RANK_SHIFT >= lowest_kept;
	}
}

static void mark_path(call_tree *tree, uint32_t last)
{
	for (call_node *node = call_tree_node(tree, last); !node->scratch;) {
		node->scratch = 1;
		node = call_tree_node(tree, node->parent);
	}
}

static void mark_paths_in_use(profile *self, uint32_t current)
{
	mark_path(&self->tree, current);
	if (self->peak_node != CALL_TREE_NONE) {
		mark_path(&self->tree, self->peak_node);
	}
	for (uint32_t i = 0; i < self->timeline.calls.count; i++) {
		const timeline_call *call = timeline_at(&self->timeline, i);

		if (call->group != TIMELINE_PLAIN_CALLS) {
			mark_path(&self->tree, call->node);
		}
	}
}

/* `numbers` has room for one for each node. */
static void renumber_references(profile *self, uint32_t *numbers)
{
	uint64_t *least_duration = &self->timeline.least_durations[TIMELINE_PLAIN_CALLS];

	for (uint32_t i = 0, kept = 0; i < self->tree.nodes.count; i++) {
		numbers[i] = call_tree_node(&self->tree, i)->scratch ? kept++ : TIMELINE_NO_NODE;
	}
	if (self->peak_node != CALL_TREE_NONE) {
		self->peak_node = numbers[self->peak_node];
	}

	uint64_t above_dropped = timeline_renumber(&self->timeline, numbers);
	*least_duration = above_dropped > *least_duration ? above_dropped : *least_duration;
}

bool shorten_paths(profile *self, uint32_t keep_count, uint32_t *current)
{
	call_tree *tree = &self->tree;
	bool has_references = self->peak_node != CALL_TREE_NONE || timeline_exists(&self->timeline);
	vector numbers = VECTOR_OF(uint32_t);
	call_graph dropped;

	weigh_subtrees(tree);
	mark_heaviest(tree, keep_count);
	mark_paths_in_use(self, *current);

	call_graph_init(&dropped, self->metric_count);
	bool moved = (!has_references || vector_extend(&numbers, tree->nodes.count)) &&
		totals_add_tree(&dropped, self, true) && call_graph_merge(&self->pathless, &dropped);
	call_graph_free(&dropped);
	if (moved && has_references) {
		renumber_references(self, VECTOR_ITEMS(&numbers, uint32_t));
	}
	if (moved) {
		*current = call_tree_prune(tree, *current);
	}
	vector_free(&numbers);
	return moved;
}

bool shorten_to_budget(profile *self, path_budget *budget, uint32_t *current)
{
	self->running.node = CALL_TREE_NONE;
	self->is_being_shortened = true;
	bool is_shortened = shorten_paths(self, budget->nodes / 2, current);
	self->is_being_shortened = false;
	if (!is_shortened) {
		return false;
	}

	uint32_t with_room = self->tree.nodes.count / 2 * 3;
	budget->limit = with_room > budget->nodes ? with_room : budget->nodes;
	return true;
}
