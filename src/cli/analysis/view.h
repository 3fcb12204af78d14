/* A profile that is being looked at, with its totals. files/open.h makes one. */
#pragma once

#include "cli/analysis/call_costs.h"
#include "cli/support/packages.h"
#include "format/read/reader.h"

typedef struct view {
	char *path;
	loaded_profile loaded;
	totals totals;
	call_costs calls;
	/* If set before view_start(), `calls` stays empty, and view_call() must not be used. */
	bool skips_call_costs;
	/* Of the first metric, before any filter. */
	uint64_t total_as_read;
	/* The chosen metric. */
	uint32_t metric;
	bool counts_calls;
	/* How many the totals rest on, or 0 if it is not sampled. */
	double samples;
	/* Whether inclusive costs or paths are estimates. */
	bool is_estimate;
} view;

/* Once `loaded` has been read. */
void view_start(view *shown, uint32_t metric_index);
/* After the tree has changed. */
void view_recount(view *shown);
void view_close(view *shown);

/* The 95% margin of error of a share of a sampled profile. */
double view_margin(const view *shown, double share);

/* Puts all costs into the tree, estimating if it must. The totals stay as they are. */
void view_require_paths(view *shown);

/* Sets `matches[function]`, for the caller to free, and returns how many functions match. */
uint32_t view_match(const view *shown, const char *pattern, bool **matches);

/* "; did you mean A, B?" for a pattern that matches nothing, or "". For the caller to free. */
char *view_suggest(const view *shown, const char *pattern);

/* Whether the totals mention it. */
static inline bool view_has(const view *shown, uint32_t function)
{
	return function < shown->totals.functions.count && totals_function(&shown->totals, function)->present;
}

static inline const function_symbol *view_symbol(const view *shown, uint32_t function)
{
	return symbols_function(&shown->loaded.symbols, function);
}

/* Whether the tree may mention it. Giving the view paths can add "{shortened}", which the totals lack. */
static inline bool view_tree_has(const view *shown, uint32_t function)
{
	return view_has(shown, function) ||
		(view_symbol(shown, function)->kind == SYMBOL_SHORTENED &&
			!shown->loaded.profile.pathless.edges.count);
}

static inline slice view_name(const view *shown, uint32_t function)
{
	return symbols_function_name(&shown->loaded.symbols, function);
}

static inline slice view_file(const view *shown, uint32_t function)
{
	return symbols_file_of(&shown->loaded.symbols, function);
}

/* A built-in, or a frame that stands for no function. */
static inline bool view_is_internal(const view *shown, uint32_t function)
{
	return slice_is(view_file(shown, function), SYMBOL_INTERNAL_FILE);
}

/* How many runs it is the sum of. */
static inline uint64_t view_runs(const view *shown)
{
	uint64_t merged = facts_number(&shown->loaded.profile.facts, FACT_RUNS_MERGED);

	return merged ? merged : 1;
}

static inline const metric *view_metric(const view *shown)
{
	return &shown->loaded.profile.metrics[shown->metric];
}

static inline uint64_t view_total(const view *shown)
{
	return shown->totals.sums[shown->metric];
}

/* The edge of the totals, which must exist. */
static inline call_edge *view_edge(const view *shown, uint32_t caller, call_site site)
{
	return call_graph_edge(&shown->totals.graph, call_graph_find(&shown->totals.graph, caller, site));
}

/* All that is spent during these calls: see call_costs.h. A lower bound of 0 means that it is unknown. */
static inline call_cost view_call(const view *shown, const call_edge *edge)
{
	return call_costs_of(&shown->calls, &shown->loaded.symbols, edge, BY_EDGE);
}

/* That, in the chosen metric. */
static inline uint64_t view_edge_cost(const view *shown, const call_edge *edge)
{
	return view_call(shown, edge).costs[shown->metric];
}

static inline bool view_edge_is_known(const view *shown, const call_edge *edge)
{
	return !view_call(shown, edge).is_lower_bound;
}

/* Whether the tree holds every call, on the path that it took. */
static inline bool view_has_true_paths(const view *shown)
{
	return shown->loaded.has_paths && !shown->is_estimate && !shown->loaded.profile.pathless.edges.count;
}

/* Not the user's own code: a built-in, a library or a framework. */
static inline bool view_is_library(const view *shown, uint32_t function)
{
	return view_is_internal(shown, function) || view_symbol(shown, function)->kind == SYMBOL_ROOT ||
		package_is_library(view_file(shown, function));
}

static inline double view_share(const view *shown, uint64_t cost)
{
	return view_total(shown) ? (double) cost / (double) view_total(shown) : 0;
}
