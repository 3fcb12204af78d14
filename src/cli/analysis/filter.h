/* Narrows a profile to what the user cares about. */
#pragma once

#include "model/profile.h"

typedef struct filter_set {
	/* Of patterns. Only the paths through one of `focus`, if there is any, and through none of `ignore` are
	 * kept. */
	vector focus;
	vector ignore;
	/* Each Composer package becomes one function, "{vendor/package}". */
	bool fold_vendor;
} filter_set;

static inline bool filter_is_empty(const filter_set *filters)
{
	return !filters->focus.count && !filters->ignore.count && !filters->fold_vendor;
}

/* All the profile's costs must be in its tree: see paths.h. */
void filter_apply(profile *target, const filter_set *filters);

/* "vendor/package" for a file under Composer's vendor folder; otherwise empty. */
slice filter_package_of(slice path);
