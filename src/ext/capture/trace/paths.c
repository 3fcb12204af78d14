/* Finds the node of a call that was not guessed, or adds it.
 *
 * In a web request a quarter or more of the calls take a new path, and most paths are never taken again. So a
 * new one is added without a search, the guard or the index. A node's children are indexed only once a search
 * among them has proved long. */
#include "base/page_pool.h"
#include "ext/capture/trace/state.h"
#include "ext/zend/guard.h"

#define SITE_HASH_BITS 12
#define NEWEST_NODES_BYTES (sizeof(uint32_t) << SITE_HASH_BITS)
/* A search that fails adds the node, and so happens once. It may be longer than one that is repeated. */
#define LONGEST_FAILED_SEARCH 64

static zend_always_inline uint32_t *newest_node_like(call_site site)
{
	return &tracer.newest_nodes[site * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SITE_HASH_BITS)];
}

static void follow_tree(uint32_t current)
{
	call_tree *tree = &tracer.target->profile.tree;

	tracer.nodes = tree->nodes.items;
	tracer.current = tracer_node(current);
	tracer.node_room = MIN(call_tree_room(tree), tracer.budget.limit);
}

void tracer_paths_open(void)
{
	follow_tree(CALL_TREE_ROOT);
	tracer.newest_nodes = page_pool_alloc(NEWEST_NODES_BYTES);
	if (tracer.newest_nodes) {
		memset(tracer.newest_nodes, 0, NEWEST_NODES_BYTES);
	}
}

void tracer_paths_close(void)
{
	page_pool_free(tracer.newest_nodes, NEWEST_NODES_BYTES);
}

static call_node *note_new_child(uint32_t child, call_site site)
{
	uint32_t *newest = newest_node_like(site);

	/* Shortening lowers the numbers, and what is noted here must stay above them all. */
	*newest = MAX(*newest, child);
	*tracer.guess = child;
	return tracer_node(child);
}

static zend_never_inline call_node *add_child(call_site site)
{
	profile *filled = &tracer.target->profile;
	uint32_t parent = tracer_number_of(tracer.current);
	size_t guess_offset = (size_t) ((char *) tracer.guess - tracer.nodes);

	if (shorten_is_due(filled, &tracer.budget)) {
		tracer_scale_time(filled, stopwatch_read(&tracer.target->watch));
		if (!shorten_to_budget(filled, &tracer.budget, &parent)) {
			return NULL;
		}
		guess_offset = parent * TRACER_NODE_BYTES + offsetof(call_node, guessed_child);
	}

	uint32_t child = call_tree_add(&filled->tree, parent, site);
	follow_tree(parent);
	tracer.guess = (uint32_t *) (tracer.nodes + guess_offset);
	return child == CALL_TREE_NONE ? NULL : note_new_child(child, site);
}

/* NULL if that takes the guard. */
static zend_always_inline call_node *child_at_once(call_site site, bool *is_new)
{
	call_tree *tree = &tracer.target->profile.tree;
	call_node *parent = tracer.current;
	uint32_t number = tracer_number_of(parent), child = 0, passed = 0;

	if (*newest_node_like(site) > number && parent->is_wide) {
		child = call_tree_find(tree, number, site);
		child = child == CALL_TREE_NONE ? 0 : child;
	} else if (*newest_node_like(site) > number) {
		for (child = parent->first_child; child && tracer_node(child)->site != site; passed++) {
			child = tracer_node(child)->next_sibling;
		}
	}
	*is_new = !child;
	if (child) {
		*tracer.guess = child;
		return passed < CALL_TREE_FEW_CHILDREN ? tracer_node(child) : NULL;
	}
	if (parent->is_wide || passed > LONGEST_FAILED_SEARCH || tree->nodes.count >= tracer.node_room) {
		return NULL;
	}
	call_tree_append(tree, parent, number, site, TRACER_METRIC_COUNT);
	return note_new_child(tree->nodes.count - 1, site);
}

static call_node *child_under_guard(call_site site, bool is_new)
{
	if (is_new) {
		return add_child(site);
	}
	/* Without the index the list still serves. */
	call_tree_widen(&tracer.target->profile.tree, tracer_number_of(tracer.current));
	return tracer_node(*tracer.guess);
}

call_node *tracer_child(call_site site)
{
	bool is_new;
	call_node *node = child_at_once(site, &is_new);

	return node ? node : child_under_guard(site, is_new);
}

static zend_never_inline void begin_under_guard(zend_execute_data *frame, call_site site, bool is_new)
{
	guard_enter();

	call_node *node = child_under_guard(site, is_new);
	if (node) {
		node->calls++;
		tracer_push(frame, node);
	}
	tracer_leave_slow_path(node);
}

void tracer_begin_unguessed(zend_execute_data *frame, call_site site)
{
	bool is_new;

	if (call_site_function(site) == SYMBOL_NONE) {
		tracer_begin_unnamed(frame);
		return;
	}

	call_node *node = child_at_once(site, &is_new);
	if (!node) {
		begin_under_guard(frame, site, is_new);
		return;
	}
	node->calls++;
	tracer_push(frame, node);
	if (is_new) {
		tracer_skip_own_time();
	}
}
