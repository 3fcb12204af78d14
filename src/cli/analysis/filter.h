/* Narrows a profile to what the user cares about. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

void filter_apply(view *shown, const filter_set *filters);

/* Some formats hold only the first metric, and most viewers open on it. This leaves the totals behind. */
void filter_put_metric_first(view *shown);

/* Makes the profile what it would be without profiler.details. Spans stay, and so does every function's id.
 */
void filter_drop_details(view *shown);
