#include "model/call_tree.h"

/* A web request that gets this far usually has ten times as many, and no time to spare for page faults. */
#define MANY_NODES 4096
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

static void link_to_parent(call_tree *tree, uint32_t child)
{
	call_node *node = call_tree_node(tree, child), *parent = call_tree_node(tree, node->parent);

	node->next_sibling = parent->first_child;
	parent->first_child = child;
}

void call_tree_relink(call_tree *copy)
{
	for (uint32_t i = 0; i < copy->nodes.count; i++) {
		call_tree_node(copy, i)->first_child = call_tree_node(copy, i)->is_wide = 0;
		if (i != CALL_TREE_ROOT) {
			link_to_parent(copy, i);
		}
	}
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

bool call_tree_widen(call_tree *tree, uint32_t parent)
{
	call_node *node = call_tree_node(tree, parent);
	uint32_t child = node->first_child;

	while (child && add_to_index(tree, child)) {
		child = call_tree_node(tree, child)->next_sibling;
	}
	node->is_wide = !child;
	return node->is_wide;
}

static bool has_children(const call_tree *tree, const call_node *parent, uint32_t count)
{
	for (uint32_t child = parent->first_child; child && count; count--) {
		child = call_tree_node(tree, child)->next_sibling;
	}
	return !count;
}

static bool attach(call_tree *tree, uint32_t child)
{
	uint32_t number = call_tree_node(tree, child)->parent;
	const call_node *parent = call_tree_node(tree, number);

	if ((!parent->is_wide && has_children(tree, parent, CALL_TREE_FEW_CHILDREN) &&
			!call_tree_widen(tree, number)) ||
		(parent->is_wide && !add_to_index(tree, child))) {
		return false;
	}
	link_to_parent(tree, child);
	return true;
}

uint32_t call_tree_room(const call_tree *tree)
{
	uint32_t room = vector_capacity(&tree->nodes),
			 stop = tree->nodes.count <= MANY_NODES ? MANY_NODES : MOST_NODES;

	return room < stop ? room : stop;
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
				/* The index may lack the room, if these children were appended. */
				if (!attach(tree, number)) {
					call_tree_node(tree, call_tree_node(tree, number)->parent)->is_wide = false;
					link_to_parent(tree, number);
				}
			}
		}
	}
	vector_truncate(&tree->nodes, kept);
	return followed;
}
