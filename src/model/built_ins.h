/* What some of PHP's built-ins are for. It goes by names alone, so it serves for any profiler's files. */
#pragma once

#include "model/symbols.h"

typedef enum {
	ROLE_NONE,
	ROLE_RUNS_QUERY,
	ROLE_PREPARES_QUERY,
	/* It sends an HTTP request, or does if it is given a URL. */
	ROLE_FETCHES,
} built_in_role;

built_in_role built_in_role_of(const symbol_parts *parts);
