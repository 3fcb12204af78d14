/* One node per call path, with a call count and self costs. Inclusive costs are sums: see call_graph.h.
 *
 * Nodes are numbered from the root, 0, and a parent's number is below its children's. */
#pragma once

#include "base/compiler/atomics.h"
#include "base/hash_index.h"
#include "base/compiler/hints.h"
#include "model/symbols.h"
#include "base/vector.h"

#define CALL_TREE_ROOT 0
#define CALL_TREE_NONE UINT32_MAX
/* Past this many children, the index is quicker than their list. */
#define CALL_TREE_FEW_CHILDREN 4

/* A called function and the line of its caller that called it, as one word that is quick to compare.
 * With SYMBOL_NONE for the function, it stands for the caller's own work on that line. */
typedef uint64_t call_site;

static inline call_site call_site_of(uint32_t function, uint32_t line)
{
	return (uint64_t) function << 32 | line;
}

static inline uint32_t call_site_function(call_site site)
{
	return (uint32_t) (site >> 32);
}

static inline uint32_t call_site_line(call_site site)
{
	return (uint32_t) site;
}

typedef struct call_node {
	/* The root is nobody's child, so here 0 means none. */
	uint32_t first_child : 31;
	/* Whether its children are in the index. Most nodes have few, which lie near them in memory and are
	 * quicker to find through the list: each look into the index misses the cache. */
	uint32_t is_wide : 1;
	uint32_t next_sibling;
	/* For use within one pass over the tree. */
	uint32_t scratch;
	/* The root is its own parent. */
	uint32_t parent;
	/* Which child was called first, and which sibling was called next, the last time; or 0. Programs repeat
	 * themselves, so these spare most lookups. They are the recorder's to set. */
	uint32_t guessed_child;
	uint32_t guessed_sibling;
	call_site site;
	uint64_t calls;
	/* One per metric. Subtracting overhead can push one below zero; it then reads as zero. */
	int64_t costs[];
} call_node;

typedef struct call_tree {
	vector nodes;
	hash_index index;
} call_tree;

#define CALL_NODE_BYTES(metric_count) (sizeof(call_node) + (metric_count) * sizeof(int64_t))

/* False if memory has run out. */
bool call_tree_init(call_tree *tree, uint32_t metric_count, uint32_t root_function);
/* For a copy of a tree's nodes, without an index. If another thread was calling call_tree_append(), its links
 * may lead to nodes that came too late. */
void call_tree_relink(call_tree *copy);
void call_tree_free(call_tree *tree);

/* Adds a child that call_tree_find() did not find. Nodes may move. CALL_TREE_NONE if memory has run out. */
uint32_t call_tree_add(call_tree *tree, uint32_t parent, call_site site);

/* Puts the children of a node that is not wide into the index. False if memory has run out. */
bool call_tree_widen(call_tree *tree, uint32_t parent);

/* Up to how many nodes call_tree_append() can be used. */
uint32_t call_tree_room(const call_tree *tree);

/* Drops the nodes whose `scratch` is 0, and renumbers the rest. The root and every kept node's parent must be
 * kept. Returns the new number of the kept node `followed`. Cannot fail. */
uint32_t call_tree_prune(call_tree *tree, uint32_t followed);

static inline call_node *call_tree_node(const call_tree *tree, uint32_t node)
{
	return vector_at(&tree->nodes, node);
}

static inline uint32_t call_tree_function(const call_tree *tree, uint32_t node)
{
	return call_site_function(call_tree_node(tree, node)->site);
}

/* Adds a new child to a parent that is not wide, and leaves it so. Nothing moves, and a signal handler finds
 * a whole tree at every step. `metric_count` is the tree's, and should be a constant. */
static inline call_node *call_tree_append(call_tree *tree, call_node *parent, uint32_t parent_number,
	call_site site, uint64_t calls, uint32_t metric_count)
{
	uint32_t number = tree->nodes.count;
	call_node *node = (call_node *) (tree->nodes.items + number * CALL_NODE_BYTES(metric_count));

	vector_poison_from(&tree->nodes, (number + 1) * CALL_NODE_BYTES(metric_count));
	*node = (call_node){
		.next_sibling = parent->first_child, .parent = parent_number, .site = site, .calls = calls};
	PREFETCH((uintptr_t) node + 8 * CALL_NODE_BYTES(metric_count));
	memset(node->costs, 0, metric_count * sizeof(int64_t));
	atomics_publish(&tree->nodes.count, number + 1);
	parent->first_child = number;
	return node;
}

static inline uint32_t call_tree_find(const call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_node(tree, parent)->first_child;

	if (!call_tree_node(tree, parent)->is_wide) {
		while (child && call_tree_node(tree, child)->site != site) {
			child = call_tree_node(tree, child)->next_sibling;
		}
		return child ? child : CALL_TREE_NONE;
	}
	for (hash_probe probe = hash_index_probe(&tree->index, hash_pair(site, parent));
		 hash_probe_next(&probe, &child);) {
		const call_node *node = call_tree_node(tree, child);

		if (node->site == site && node->parent == parent) {
			return child;
		}
	}
	return CALL_TREE_NONE;
}

/* The same, for a recorder that keeps no better guess than the child that it found last. */
static inline uint32_t call_tree_find_again(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_node(tree, parent)->guessed_child;

	if (!child || call_tree_node(tree, child)->site != site) {
		child = call_tree_find(tree, parent, site);
		call_tree_node(tree, parent)->guessed_child = child == CALL_TREE_NONE ? 0 : child;
	}
	return child;
}

/* Finds or adds. */
static inline uint32_t call_tree_child(call_tree *tree, uint32_t parent, call_site site)
{
	uint32_t child = call_tree_find(tree, parent, site);

	return child != CALL_TREE_NONE ? child : call_tree_add(tree, parent, site);
}
