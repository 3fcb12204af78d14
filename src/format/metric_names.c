#include "format/metric_names.h"

#include "base/escape.h"

#include <ctype.h>

static const struct {
	const char *event;
	const char *pprof_type;
} names[METRIC_FOREIGN + 1] = {
	[METRIC_WALL] = {"Time_(10ns)", "time"},
	[METRIC_CPU] = {"Time_(10ns)", "time"},
	[METRIC_MEMORY_GROWTH] = {"Memory_(bytes)", "memory"},
	[METRIC_OFF_CPU] = {"Wait_(10ns)", "wait"},
	[METRIC_ON_CPU] = {"CPU_(10ns)", "cpu"},
	[METRIC_LIVE_BYTES] = {"Live_(bytes)", "inuse_space"},
	[METRIC_PEAK_BYTES] = {"Peak_(bytes)", "peak_space"},
	[METRIC_ALLOCATED_BYTES] = {"Allocated_(bytes)", "alloc_space"},
	[METRIC_ALLOCATIONS] = {"Allocations", "alloc_objects"},
	[METRIC_INSTRUCTIONS] = {"Ir", "Ir"},
	[METRIC_SAMPLES] = {"Samples", "Samples"},
	[METRIC_FOREIGN] = {"", ""},
};

const char *metric_event(const metric *self)
{
	return self->foreign_spelling[0] ? self->foreign_spelling : names[self->kind].event;
}

const char *metric_pprof_type(const metric *self)
{
	return self->foreign_spelling[0] ? self->foreign_spelling : names[self->kind].pprof_type;
}

const char *metric_pprof_unit(const metric *self)
{
	return self->unit == UNIT_NS ? "nanoseconds" : self->unit == UNIT_BYTES ? "bytes" : "count";
}

metric metric_from_event(slice event)
{
	for (metric_kind kind = 0; kind < METRIC_FOREIGN; kind++) {
		if (slice_is(event, names[kind].event)) {
			return metric_of(kind);
		}
	}

	metric foreign = metric_of(METRIC_FOREIGN);
	const char *spelling = foreign.foreign_spelling;
	memcpy(foreign.foreign_spelling, event.bytes, escape_cut(event, METRIC_NAME_BYTES - 1).length);

	const char *unit_part = strstr(spelling, "_(");
	for (size_t i = 0; spelling[i] && spelling + i != unit_part; i++) {
		foreign.name[i] =
			(char) (isalnum((unsigned char) spelling[i]) ? tolower((unsigned char) spelling[i]) : '_');
	}
	foreign.unit = unit_part && strcmp(unit_part, "_(bytes)") == 0 ? UNIT_BYTES : UNIT_COUNT;
	if (strcmp(foreign.name, "samples") == 0) {
		foreign.kind = METRIC_SAMPLES;
		foreign.is_sampled = true;
	}
	return foreign;
}

bool metric_from_pprof(metric *found, slice type, slice unit_name)
{
	for (metric_kind kind = METRIC_MEMORY_GROWTH; kind < METRIC_FOREIGN; kind++) {
		*found = metric_of(kind);
		if (slice_is(type, names[kind].pprof_type) && slice_is(unit_name, metric_pprof_unit(found))) {
			return true;
		}
	}
	return false;
}
