#include "model/call_tree.h"

/* A web request that gets this far usually has ten times as many, and no time to spare for page faults. */
#define MANY_NODES 4096
#define MOST_UNINDEXED_CHILDREN 4
#define MOST_NODES INT32_MAX

bool call_tree_init(call_tree *tree, uint32_t metric_count, uint32_t root_function)
{
	*tree = (call_tree){.nodes = {.item_bytes = (uint32_t) CALL_NODE_BYTES(metric_count)}};

	call_node *root = vector_extend_zeroed(&tree->nodes, 1);
	if (!root) {
		return false;
	}
	root->site = call_site_of(root_function, 0);
	return true;
}

bool call_tree_copy(call_tree *copy, const call_tree *tree)
{
	*copy = (call_tree){.nodes = {.item_bytes = tree->nodes.item_bytes}};
	if (vector_append(&copy->nodes, tree->nodes.items, tree->nodes.count) &&
		hash_index_copy(&copy->index, &tree->index)) {
		return true;
	}
	call_tree_free(copy);
	return false;
}

void call_tree_free(call_tree *tree)
{
	vector_free(&tree->nodes);
	hash_index_free(&tree->index);
}

static bool add_to_index(call_tree *tree, uint32_t child)
{
	const call_node *node = call_tree_node(tree, child);

	return hash_index_add(&tree->index, hash_pair(node->site, node->parent), child);
}

static bool widen_if_full(call_tree *tree, call_node *parent)
{
	uint32_t children[MOST_UNINDEXED_CHILDREN], count = 0;

	for (uint32_t child = parent->first_child; child; child = call_tree_node(tree, child)->next_sibling) {
		children[count++] = child;
	}
	if (count < MOST_UNINDEXED_CHILDREN) {
		return true;
	}
	while (count && add_to_index(tree, children[count - 1])) {
		count--;
	}
	parent->is_wide = !count;
	return parent->is_wide;
}

static bool attach(call_tree *tree, uint32_t child)
{
	call_node *node = call_tree_node(tree, child);
	call_node *parent = call_tree_node(tree, node->parent);

	if ((!parent->is_wide && !widen_if_full(tree, parent)) ||
		(parent->is_wide && !add_to_index(tree, child))) {
		return false;
	}
	node->next_sibling = parent->first_child;
	parent->first_child = child;
	return true;
}

uint32_t call_tree_add(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = tree->nodes.count;

	if (child == MANY_NODES) {
		vector_expect_megabytes(&tree->nodes);
	}

	call_node *node = child < MOST_NODES ? vector_extend_zeroed(&tree->nodes, 1) : NULL;
	if (!node) {
		return CALL_TREE_NONE;
	}
	node->parent = parent;
	node->site = site;
	if (!attach(tree, child)) {
		vector_truncate(&tree->nodes, child);
		return CALL_TREE_NONE;
	}
	return child;
}

uint32_t call_tree_prune(call_tree *tree, uint32_t followed)
{
	uint32_t count = tree->nodes.count, kept = 0;

	/* Renumber first and move afterwards, since moving overwrites parents that later nodes refer to. */
	for (uint32_t i = 0; i < count; i++) {
		call_node *node = call_tree_node(tree, i);

		if (node->scratch) {
			node->scratch = ++kept;
			node->parent = call_tree_node(tree, node->parent)->scratch - 1;
		}
	}
	followed = call_tree_node(tree, followed)->scratch - 1;

	hash_index_clear(&tree->index);
	for (uint32_t i = 0; i < count; i++) {
		call_node *node = call_tree_node(tree, i);

		if (node->scratch) {
			uint32_t number = node->scratch - 1;

			node->first_child = node->is_wide = 0;
			node->guessed_child = node->guessed_sibling = 0;
			memmove(call_tree_node(tree, number), node, tree->nodes.item_bytes);
			if (number != CALL_TREE_ROOT) {
				attach(tree, number);
			}
		}
	}
	vector_truncate(&tree->nodes, kept);
	return followed;
}
