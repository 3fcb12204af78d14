#include "cli/analysis/filter.h"

#include "cli/analysis/paths.h"
#include "cli/analysis/pattern.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <stdlib.h>

#define VENDOR "/vendor/"

enum {
	FOCUSED = 1,
	IGNORED = 2,
	KEPT = 4
};

slice filter_package_of(slice path)
{
	const char *start = NULL;

	for (const char *found = path.bytes; (found = path_find(found, VENDOR)); found++) {
		start = found + strlen(VENDOR);
	}

	const char *first = start ? strpbrk(start, PATH_SEPARATORS) : NULL;
	const char *second = first ? strpbrk(first + 1, PATH_SEPARATORS) : NULL;
	return first ? (slice){start, (size_t) ((second ? second : first) - start)} : slice_of("");
}

static bool matches_any(const vector *patterns, slice name)
{
	for (uint32_t i = 0; i < patterns->count; i++) {
		if (pattern_matches(VECTOR_ITEMS(patterns, const char *)[i], name)) {
			return true;
		}
	}
	return false;
}

typedef struct function_fate {
	uint32_t marks;
	uint32_t replacement;
} function_fate;

static function_fate *decide_fates(symbol_table *symbols, uint32_t root_function, const filter_set *filters)
{
	uint32_t count = symbols->functions.count;
	function_fate *fates = allocated(calloc(count, sizeof(*fates)));

	for (uint32_t i = 0; i < count; i++) {
		slice name = symbols_function_name(symbols, i);
		slice package = filter_package_of(symbols_file_name(symbols, symbols_function(symbols, i)->file));

		fates[i].marks = (matches_any(&filters->focus, name) ? FOCUSED : 0) |
			(matches_any(&filters->ignore, name) ? IGNORED : 0);
		fates[i].replacement = i;
		if (filters->fold_vendor && package.length && i != root_function) {
			char *folded = formatted("{%.*s}", (int) package.length, package.bytes);

			fates[i].replacement = paths_pseudo_function(symbols, slice_of(folded));
			free(folded);
		}
	}
	return fates;
}

/* A node inherits its parent's marks. It is kept if it counts, or leads to one that does. */
static void mark_nodes(call_tree *tree, const function_fate *fates, bool all_focused)
{
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);
		uint32_t function = call_site_function(node->site);
		uint32_t inherited =
			i == CALL_TREE_ROOT ? (all_focused ? FOCUSED : 0) : call_tree_node(tree, node->parent)->scratch;

		node->scratch = inherited | (function == SYMBOL_NONE ? 0 : fates[function].marks);
	}
	for (uint32_t i = tree->nodes.count; i-- > 0;) {
		call_node *node = call_tree_node(tree, i);

		if (node->scratch == FOCUSED || (node->scratch & KEPT)) {
			node->scratch |= KEPT;
			call_tree_node(tree, node->parent)->scratch |= KEPT;
		}
	}
}

/* Returns the node of `kept` that takes the costs of `node`. Sets `*is_call` unless it merges into its
 * parent. */
static uint32_t place_node(call_tree *kept, uint32_t parent, const call_node *node,
	const function_fate *fates, bool in_package, bool *is_call)
{
	uint32_t function = call_site_function(node->site);
	uint32_t replacement = function == SYMBOL_NONE ? function : fates[function].replacement;

	*is_call = !in_package || (function != SYMBOL_NONE && replacement != call_tree_function(kept, parent));
	return *is_call
		? paths_child(kept, parent, call_site_of(replacement, in_package ? 0 : call_site_line(node->site)))
		: parent;
}

void filter_apply(profile *target, const filter_set *filters)
{
	call_tree *tree = &target->tree, kept;
	uint32_t root_function = call_tree_function(tree, CALL_TREE_ROOT);
	function_fate *fates = decide_fates(target->symbols, root_function, filters);
	uint32_t *places = allocated(calloc(tree->nodes.count, sizeof(*places)));

	require_memory(call_tree_init(&kept, target->metric_count, root_function));
	mark_nodes(tree, fates, !filters->focus.count);
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		const call_node *node = call_tree_node(tree, i);
		uint32_t caller = call_tree_function(tree, node->parent);
		bool is_call = true;

		if (!(node->scratch & KEPT)) {
			continue;
		}
		if (i != CALL_TREE_ROOT) {
			places[i] = place_node(
				&kept, places[node->parent], node, fates, fates[caller].replacement != caller, &is_call);
		}

		call_node *copy = call_tree_node(&kept, places[i]);
		copy->calls += is_call ? node->calls : 0;
		for (uint32_t cost = 0; node->scratch == (FOCUSED | KEPT) && cost < target->metric_count; cost++) {
			copy->costs[cost] += node->costs[cost];
		}
	}
	call_tree_free(tree);
	*tree = kept;
	free(places);
	free(fates);
}
