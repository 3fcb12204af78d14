/* A profile that is being looked at, with its totals. files/open.h makes one. */
#pragma once

#include "format/read/reader.h"
#include "model/totals.h"

typedef struct view {
	char *path;
	loaded_profile loaded;
	totals totals;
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

/* Whether the totals mention it. */
static inline bool view_has(const view *shown, uint32_t function)
{
	return function < shown->totals.functions.count && totals_function(&shown->totals, function)->present;
}

static inline const function_symbol *view_symbol(const view *shown, uint32_t function)
{
	return symbols_function(&shown->loaded.symbols, function);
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

static inline const metric *view_metric(const view *shown)
{
	return &shown->loaded.profile.metrics[shown->metric];
}

static inline uint64_t view_total(const view *shown)
{
	return shown->totals.sums[shown->metric];
}

/* Inclusive, in the chosen metric. */
static inline uint64_t view_edge_cost(const view *shown, call_edge *edge)
{
	return call_edge_inclusive(&shown->totals.graph, edge)[shown->metric];
}

static inline double view_share(const view *shown, uint64_t cost)
{
	return view_total(shown) ? (double) cost / (double) view_total(shown) : 0;
}
