/* Turns a pprof file's sample types into metrics, and a sample's values into costs. */
#pragma once

#include "format/read/pprof/file.h"
#include "format/read/read_limits.h"

#define PPROF_NO_COLUMN UINT32_MAX

typedef struct pprof_column {
	uint32_t position;
	/* For time, the nanoseconds in the file's unit; otherwise 0. */
	uint64_t unit_ns;
	metric measured;
} pprof_column;

typedef struct pprof_columns {
	pprof_file *file;
	pprof_column metrics[PROFILE_MAX_METRICS];
	uint32_t metric_count;
	bool drops_types;
	/* Positions among the values, or PPROF_NO_COLUMN. */
	uint32_t calls;
	uint32_t samples;
	/* Of the values so far, by position, in the file's units. */
	uint64_t sums[READ_MAX_EVENTS];
} pprof_columns;

/* Both return false after input_fail(). */

/* A foreign file's default type becomes the first metric, and its count of samples none. */
bool pprof_columns_choose(pprof_columns *columns, pprof_file *file, bool is_ours, bool may_have_calls);

/* `values` has one number for each sample type. */
bool pprof_columns_convert(pprof_columns *columns, const uint64_t *values, uint64_t *costs);
