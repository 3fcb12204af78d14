/* A profile as the commands show it: read, filtered and summed. */
#pragma once

#include "format/read/reader.h"
#include "model/totals.h"
#include "cli/support/units.h"
#include "cli/support/options.h"

/* It must not be moved. */
typedef struct view {
	char *path;
	loaded_profile loaded;
	totals totals;
	/* The chosen metric. */
	uint32_t metric;
	measure measure;
	bool counts_calls;
	/* How many the totals rest on, or 0 if it is not sampled. */
	double samples;
	/* Whether inclusive costs or paths are estimates. */
	bool is_estimate;
} view;

/* For `path`, see profile_files_choose(). Fails with a message. */
void view_open(view *shown, const char *path, const options *given);
void view_close(view *shown);

/* The 95% margin of error of a share of a sampled profile. */
double view_margin(const view *shown, double share);

/* Puts all costs into the tree, estimating if it must. The totals stay as they are. */
void view_require_paths(view *shown);

/* Fails unless both have the same metrics in the same order. */
void view_require_same_metrics(const view *first, const view *other);

/* Empty if there is none. */
slice view_note(const view *shown, const char *name);

/* Sets `matches[function]`, for the caller to free, and returns how many functions match. */
uint32_t view_match(const view *shown, const char *pattern, bool **matches);

/* For a command that takes a NAME and then perhaps a FILE. Fails if they seem to be swapped. */
void view_open_after_name(view *shown, const options *given);

/* Fails, and suggests names like it. */
_Noreturn void view_fail_unmatched(const view *shown, const char *pattern);

static inline slice view_name(const view *shown, uint32_t function)
{
	return symbols_function_name(&shown->loaded.symbols, function);
}

static inline slice view_file(const view *shown, uint32_t function)
{
	return symbols_file_name(
		&shown->loaded.symbols, symbols_function(&shown->loaded.symbols, function)->file);
}

static inline uint32_t view_root(const view *shown)
{
	return call_tree_function(&shown->loaded.profile.tree, CALL_TREE_ROOT);
}

static inline uint64_t view_total(const view *shown)
{
	return shown->totals.sums[shown->metric];
}
