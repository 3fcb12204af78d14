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
#define LOOKUPS_PER_READING 13
#define SMALLEST_PAGE_BYTES 4096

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

static void note_new_child(uint32_t child, call_site site)
{
	*newest_node_like(site) = *tracer.guess = child;
}

/* Shortening renumbers the nodes. */
static void note_all_nodes(const call_tree *tree)
{
	memset(tracer.newest_nodes, 0, NEWEST_NODES_BYTES);
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		*newest_node_like(call_tree_node(tree, i)->site) = i;
	}
}

static zend_never_inline call_node *add_child(call_site site, uint64_t calls)
{
	profile *filled = &tracer.target->profile;
	uint32_t parent = tracer_number_of(tracer.current);
	size_t guess_offset = (size_t) ((char *) tracer.guess - tracer.nodes);

	if (shorten_is_due(filled, &tracer.budget)) {
		tracer_scale_time(filled, stopwatch_read(&tracer.target->watch));
		filled->peak_node = tracer.timing.peak_node;
		if (!shorten_to_budget(filled, &tracer.budget, &parent)) {
			return NULL;
		}
		tracer.timing.peak_node = filled->peak_node;
		note_all_nodes(&filled->tree);
		guess_offset = parent * TRACER_NODE_BYTES + offsetof(call_node, guessed_child);
	}

	uint32_t child = call_tree_add(&filled->tree, parent, site);
	follow_tree(parent);
	tracer.guess = (uint32_t *) (tracer.nodes + guess_offset);
	if (child == CALL_TREE_NONE) {
		return NULL;
	}
	note_new_child(child, site);
	tracer_node(child)->calls = calls;
	return tracer_node(child);
}

/* Counts `calls` for it. NULL if that takes the guard. */
static zend_always_inline call_node *child_at_once(call_site site, uint64_t calls, bool *is_new)
{
	call_tree *tree = &tracer.target->profile.tree;
	call_node *parent = tracer.current;
	uint32_t number = tracer_number_of(parent), child = 0, passed = 0;
	bool may_exist = parent->first_child && *newest_node_like(site) > number;

	if (may_exist && parent->is_wide) {
		child = call_tree_find(tree, number, site);
		child = child == CALL_TREE_NONE ? 0 : child;
	} else if (may_exist) {
		for (child = parent->first_child; child && tracer_node(child)->site != site; passed++) {
			child = tracer_node(child)->next_sibling;
		}
	}
	*is_new = !child;
	if (child) {
		*tracer.guess = child;
		tracer_node(child)->calls += calls;
		return passed < CALL_TREE_FEW_CHILDREN ? tracer_node(child) : NULL;
	}
	if (parent->is_wide || passed > LONGEST_FAILED_SEARCH || tree->nodes.count >= tracer.node_room) {
		return NULL;
	}
	note_new_child(tree->nodes.count, site);
	return call_tree_append(tree, parent, number, site, calls, TRACER_METRIC_COUNT);
}

static call_node *child_under_guard(call_site site, uint64_t calls, bool is_new)
{
	if (is_new) {
		return add_child(site, calls);
	}
	/* Without the index the list still serves. */
	call_tree_widen(&tracer.target->profile.tree, tracer_number_of(tracer.current));
	return tracer_node(*tracer.guess);
}

call_node *tracer_child(call_site site, bool counted)
{
	bool is_new;
	call_node *node = child_at_once(site, counted, &is_new);

	return node ? node : child_under_guard(site, counted, is_new);
}

static zend_never_inline void begin_under_guard(zend_execute_data *frame, call_site site, bool is_new)
{
	guard_enter();

	call_node *node = child_under_guard(site, 1, is_new);
	if (node) {
		tracer_push(frame, node);
	}
	tracer_leave_slow_path(node);
}

/* A wrong guess costs what the calibration never meets: a mispredicted branch, and misses of the cache.
 * Reading the clock would be a third of that, so most lookups are taken to last as long as recent ones did.
 * An addition that reaches into a new page may have waited for the kernel, and is always measured. */
static zend_always_inline void skip_time_of_lookup(const call_node *node, bool is_new)
{
	uintptr_t end = (uintptr_t) node + TRACER_NODE_BYTES - 1;
	bool is_in_new_page = is_new && end % SMALLEST_PAGE_BYTES < TRACER_NODE_BYTES;
	uint64_t start_ticks = tracer.last_ticks;
	int64_t *recent_ticks = &tracer.lookup_ticks[is_new];

	if (tracer.heap && !is_in_new_page && ++tracer.lookups % LOOKUPS_PER_READING) {
		tracer.last_ticks += (uint64_t) *recent_ticks;
		return;
	}
	tracer_skip_own_time();
	if (!is_in_new_page) {
		/* The bound keeps out a lookup that the system interrupted. */
		int64_t ticks = MIN((int64_t) (tracer.last_ticks - start_ticks),
			4 * tracer.overhead.user.caller + 4 * tracer.overhead.user.callee);

		*recent_ticks += (ticks - *recent_ticks) / 8;
	}
}

void tracer_begin_unguessed(zend_execute_data *frame, call_site site)
{
	bool is_new;

	if (call_site_function(site) == SYMBOL_NONE) {
		tracer_begin_unnamed(frame);
		return;
	}

	call_node *node = child_at_once(site, 1, &is_new);
	if (!node) {
		begin_under_guard(frame, site, is_new);
		return;
	}
	tracer_push(frame, node);
	if (tracer.compensating && (is_new || tracer.heap)) {
		skip_time_of_lookup(node, is_new);
	}
}
