/* What PHP's built-ins are for. It goes by names alone, so it serves for any profiler's files. */
#pragma once

#include "model/symbols.h"
#include "model/timeline.h"

/* Where time goes. Each function's self time belongs to one, so they add up to the total. */
typedef enum {
	LAYER_SQL,
	LAYER_HTTP,
	LAYER_CACHE,
	LAYER_FILES,
	LAYER_PROCESS,
	LAYER_SLEEP,
	LAYER_COMPILE,
	LAYER_GC,
	LAYER_PHP,
	LAYER_COUNT
} layer;

extern const char *const layer_names[LAYER_COUNT];

typedef enum {
	ROLE_NONE,
	ROLE_RUNS_QUERY,
	ROLE_PREPARES_QUERY,
	/* It sends an HTTP request, or does if it is given a URL. */
	ROLE_FETCHES,
	/* It sends a command to a cache's server. */
	ROLE_ASKS_CACHE,
	ROLE_RUNS_PROGRAM,
} built_in_role;

built_in_role built_in_role_of(const symbol_parts *parts);
layer layer_of(const symbol_parts *parts);
timeline_group timeline_group_of(const symbol_parts *parts);
