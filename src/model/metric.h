/* What a profile's costs measure. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define METRIC_NAME_BYTES 48
/* Time is counted in these, as Xdebug counts it. */
#define METRIC_TIME_UNIT_NS 10

typedef enum {
	METRIC_WALL,
	METRIC_CPU,
	METRIC_MEMORY_GROWTH,
	/* The two parts of a traced call's wall time. */
	METRIC_OFF_CPU,
	METRIC_ON_CPU,
	METRIC_LIVE_BYTES,
	METRIC_PEAK_BYTES,
	METRIC_ALLOCATED_BYTES,
	METRIC_ALLOCATIONS,
	METRIC_INSTRUCTIONS,
	/* Samples of we know not what. */
	METRIC_SAMPLES,
	METRIC_FOREIGN
} metric_kind;

typedef enum {
	UNIT_COUNT,
	UNIT_NS,
	UNIT_BYTES
} unit;

typedef struct metric {
	metric_kind kind;
	unit unit;
	bool is_sampled;
	/* Nobody asked for it, so it stays out of the formats that other programs read. Such metrics come last.
	 */
	bool is_extra;
	/* How users ask for it, as in "time" or "instructions". */
	char name[METRIC_NAME_BYTES];
	/* What another program's file called it, if that is not what we would. Writers pass it on. */
	char foreign_spelling[METRIC_NAME_BYTES];
	/* Turns the tree's numbers into costs. The cycle counter's rate is known only after the run. */
	double scale;
} metric;

static inline metric metric_of(metric_kind kind)
{
	static const metric known[METRIC_FOREIGN + 1] = {
		[METRIC_WALL] = {.name = "time", .unit = UNIT_NS},
		[METRIC_CPU] = {.name = "time", .unit = UNIT_NS},
		[METRIC_MEMORY_GROWTH] = {.name = "memory", .unit = UNIT_BYTES},
		[METRIC_OFF_CPU] = {.name = "wait", .unit = UNIT_NS},
		[METRIC_ON_CPU] = {.name = "cpu", .unit = UNIT_NS},
		[METRIC_LIVE_BYTES] = {.name = "live", .unit = UNIT_BYTES},
		[METRIC_PEAK_BYTES] = {.name = "peak", .unit = UNIT_BYTES},
		[METRIC_ALLOCATED_BYTES] = {.name = "allocated", .unit = UNIT_BYTES},
		[METRIC_ALLOCATIONS] = {.name = "allocations"},
		[METRIC_INSTRUCTIONS] = {.name = "instructions"},
		[METRIC_SAMPLES] = {.name = "samples", .is_sampled = true},
	};
	metric result = known[kind];

	result.kind = kind;
	result.scale = 1;
	return result;
}

static inline bool metrics_differ_in_clock(const metric *first, const metric *second)
{
	return first->unit == UNIT_NS && second->unit == UNIT_NS &&
		(first->kind == METRIC_CPU) != (second->kind == METRIC_CPU);
}

/* How many of its unit one cost is. */
static inline uint32_t metric_factor(const metric *self)
{
	return self->unit == UNIT_NS ? METRIC_TIME_UNIT_NS : 1;
}

static inline uint64_t metric_scale(const metric *self, uint64_t raw_cost)
{
	return self->scale == 1 ? raw_cost : (uint64_t) ((double) raw_cost * self->scale + 0.5);
}
