#include "cli/analysis/filter.h"

#include "cli/analysis/paths.h"
#include "cli/analysis/pattern.h"
#include "cli/analysis/projection.h"
#include "cli/support/messages.h"
#include "cli/support/packages.h"
#include "model/built_ins.h"

#include <stdlib.h>

enum {
	FOCUSED = 1,
	IGNORED = 2
};

static bool matches_any(const vector *patterns, const symbol_table *symbols, uint32_t function)
{
	for (uint32_t i = 0; i < patterns->count; i++) {
		if (pattern_matches(VECTOR_ITEMS(patterns, const char *)[i], symbols, function)) {
			return true;
		}
	}
	return false;
}

/* A node inherits its parent's marks. It stays if it counts, or leads to one that does. */
static node_fate *decide_fates(profile *source, const filter_set *filters)
{
	call_tree *tree = &source->tree;
	uint8_t *marks = new_array(source->symbols->functions.count, sizeof(*marks));
	node_fate *fates = new_array(tree->nodes.count, sizeof(*fates));

	for (uint32_t i = 0; i < source->symbols->functions.count; i++) {
		marks[i] = (!filters->focus.count || matches_any(&filters->focus, source->symbols, i) ? FOCUSED : 0) |
			(matches_any(&filters->ignore, source->symbols, i) ? IGNORED : 0);
	}
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);
		uint32_t function = call_site_function(node->site);

		node->scratch = (i == CALL_TREE_ROOT ? 0 : call_tree_node(tree, node->parent)->scratch) |
			(function == SYMBOL_NONE ? 0 : marks[function]);
		fates[i] = node->scratch == FOCUSED ? NODE_KEPT : NODE_DROPPED;
	}
	for (uint32_t i = tree->nodes.count; i-- > 0;) {
		node_fate *parent = &fates[call_tree_node(tree, i)->parent];

		*parent = fates[i] != NODE_DROPPED && *parent == NODE_DROPPED ? NODE_PASSED : *parent;
	}
	free(marks);
	return fates;
}

static bool is_worth_seeing(const symbol_table *symbols, uint32_t function)
{
	symbol_parts parts = symbols_parts(symbols, function);
	built_in_role role = built_in_role_of(&parts);

	return role == ROLE_RUNS_QUERY || role == ROLE_PREPARES_QUERY || parts.kind == SYMBOL_SPAN ||
		parts.kind == SYMBOL_SHORTENED || parts.detail_kind == DETAIL_HTTP;
}

typedef enum {
	SHOWN,
	HIDDEN,
	/* A built-in goes with the library that calls it. */
	HIDDEN_IN_LIBRARY
} visibility;

static void hide_frames(view *shown, const filter_set *filters)
{
	profile *target = &shown->loaded.profile;
	visibility *functions = new_array(target->symbols->functions.count, sizeof(*functions));
	bool *is_hidden = new_array(target->tree.nodes.count, sizeof(*is_hidden));

	for (uint32_t i = 0; i < target->symbols->functions.count; i++) {
		if (matches_any(&filters->hide, target->symbols, i)) {
			functions[i] = HIDDEN;
		} else if (filters->hide_vendor && view_is_library(shown, i) &&
			!is_worth_seeing(target->symbols, i)) {
			functions[i] = view_is_internal(shown, i) ? HIDDEN_IN_LIBRARY : HIDDEN;
		}
	}
	for (uint32_t i = 1; i < target->tree.nodes.count; i++) {
		uint32_t function = call_tree_function(&target->tree, i);
		visibility own = function == SYMBOL_NONE ? SHOWN : functions[function];

		is_hidden[i] = own == HIDDEN ||
			(own == HIDDEN_IN_LIBRARY && is_hidden[call_tree_node(&target->tree, i)->parent]);
	}
	project_in_place(target, (projection){.is_hidden = is_hidden});
	free(functions);
	free(is_hidden);
}

void filter_apply(view *shown, const filter_set *filters)
{
	profile *target = &shown->loaded.profile;

	view_require_paths(shown);

	uint32_t count = target->symbols->functions.count, *functions = new_array(count, sizeof(*functions));
	bool *is_folded = new_array(count, sizeof(*is_folded));
	node_fate *fates = decide_fates(target, filters);
	/* So that no path moves while its package is added. */
	require_memory(symbols_add_file(target->symbols, slice_of(SYMBOL_INTERNAL_FILE)) != SYMBOL_NONE);
	for (uint32_t i = 0; i < count; i++) {
		slice package = package_by_composer(view_file(shown, i));

		is_folded[i] = filters->fold_vendor && package.length && i != profile_root(target);
		functions[i] = is_folded[i] ? paths_pseudo_function(target->symbols, SYMBOL_PACKAGE, package) : i;
	}
	project_in_place(target, (projection){.functions = functions, .is_opaque = is_folded, .fates = fates});
	if (filters->hide.count || filters->hide_vendor) {
		hide_frames(shown, filters);
	}
	view_recount(shown);
	free(functions);
	free(is_folded);
	free(fates);
}

/* By function, for the caller to free; or NULL if none has a detail. */
static uint32_t *find_plain_functions(symbol_table *symbols)
{
	uint32_t count = symbols->functions.count, *plain = new_array(count, sizeof(*plain));
	bool differs = false;

	for (uint32_t i = 0; i < count; i++) {
		function_symbol symbol = *symbols_function(symbols, i);
		symbol_parts parts = symbols_parts(symbols, i);

		plain[i] = i;
		if (parts.detail_kind != DETAIL_NONE && parts.kind != SYMBOL_SPAN) {
			parts.detail_kind = DETAIL_NONE;
			parts.detail = slice_of("");
			plain[i] = symbols_add(symbols, &parts, symbol.file, symbol.line, symbol.ordinal);
			require_memory(plain[i] != SYMBOL_NONE);
			differs = true;
		}
	}
	if (!differs) {
		free(plain);
	}
	return differs ? plain : NULL;
}

void filter_drop_details(view *shown)
{
	profile *target = &shown->loaded.profile;
	uint32_t *plain = find_plain_functions(target->symbols);

	if (plain) {
		project_in_place(target, (projection){.functions = plain});
		project_edges_in_place(&target->pathless, plain);
		view_recount(shown);
		free(plain);
	}
}

static void swap_costs(uint64_t *costs, uint32_t other)
{
	uint64_t first = costs[0];

	costs[0] = costs[other];
	costs[other] = first;
}

void filter_put_metric_first(view *shown)
{
	profile *target = &shown->loaded.profile;
	uint32_t chosen = shown->metric;
	metric first = target->metrics[0];
	bool is_extra = target->metrics[chosen].is_extra;

	target->metrics[0] = target->metrics[chosen];
	target->metrics[chosen] = first;
	for (uint32_t i = 0; is_extra && i < target->metric_count; i++) {
		target->metrics[i].is_extra = false;
	}
	for (uint32_t i = 0; i < target->tree.nodes.count; i++) {
		swap_costs((uint64_t *) call_tree_node(&target->tree, i)->costs, chosen);
	}
	for (uint32_t i = 0; i < target->pathless.edges.count; i++) {
		swap_costs(call_edge_self(call_graph_edge(&target->pathless, i)), chosen);
		swap_costs(call_edge_inclusive(&target->pathless, call_graph_edge(&target->pathless, i)), chosen);
	}
}
