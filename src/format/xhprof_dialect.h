/* XHProf's format: a serialised PHP array from "parent==>child" to a count and inclusive costs. */
#pragma once

#include "model/metric.h"

#define XHPROF_ROOT "main()"
#define XHPROF_ARROW "==>"
#define XHPROF_CALLS "ct"
/* Escaped in names, so that none holds the arrow. */
#define XHPROF_RESERVED "="
/* Its times are in microseconds. */
#define XHPROF_TIME_FACTOR (1000 / METRIC_TIME_UNIT_NS)

typedef enum {
	XHPROF_WALL,
	XHPROF_CPU,
	XHPROF_MEMORY,
	XHPROF_PEAK,
	XHPROF_SAMPLES,
	XHPROF_COLUMN_COUNT
} xhprof_column;

static inline const char *xhprof_column_name(xhprof_column column)
{
	return (const char *[]){"wt", "cpu", "mu", "pmu", "samples"}[column];
}

/* How many of our costs make one of the column's. */
static inline uint32_t xhprof_column_factor(xhprof_column column)
{
	return column <= XHPROF_CPU ? XHPROF_TIME_FACTOR : 1;
}
