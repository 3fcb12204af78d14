/* What the formats call each metric. */
#pragma once

#include "base/slice.h"
#include "model/metric.h"

/* As a cachegrind event, which includes the unit. Async-signal-safe, as is the next. */
const char *metric_event(const metric *self);
/* As a pprof sample type and its unit. */
const char *metric_pprof_type(const metric *self);
const char *metric_pprof_unit(const metric *self);

/* Time comes back as wall time: the event does not name the clock. A long name is cut. */
metric metric_from_event(slice event);

/* False unless it is one of ours, and no time. */
bool metric_from_pprof(metric *found, slice type, slice unit_name);

/* Whether a file would call them the same. */
static inline bool metrics_share_event(const metric *first, const metric *second)
{
	return strcmp(metric_event(first), metric_event(second)) == 0;
}
