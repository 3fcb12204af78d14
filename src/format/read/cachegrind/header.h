/* The "key: value" lines of a cachegrind file: who wrote it, and what its columns are. */
#pragma once

#include "format/cachegrind_dialect.h"
#include "format/read/input.h"
#include "format/read/read_limits.h"

/* What Xdebug puts before each profile that it appends to a file. */
#define XDEBUG_SEPARATOR "==== NEW PROFILING FILE"
#define CACHEGRIND_MAX_POSITIONS 3
#define COLUMN_UNUSED UINT32_MAX

typedef enum {
	DIALECT_OTHER,
	DIALECT_CALLGRIND,
	DIALECT_XDEBUG,
	DIALECT_OURS
} cachegrind_dialect;

typedef struct cost_column {
	/* Or COLUMN_UNUSED. */
	uint32_t metric;
	/* Turn a value into the metric's unit. */
	uint32_t factor;
	uint32_t divisor;
} cost_column;

typedef struct cachegrind_header {
	loaded_profile *loaded;
	input *in;
	cachegrind_dialect dialect;
	/* Whether it is in our kcachegrind format. */
	bool has_copies;
	/* Xdebug before 2.1.1 names no creator, and puts a function's own cost on its caller's line. */
	bool is_early_xdebug;
	uint32_t pid;

	/* The first part's events. Later parts are matched to them by name. */
	metric metrics[PROFILE_MAX_METRICS];
	uint32_t metric_count;
	bool drops_events;

	cost_column columns[READ_MAX_EVENTS];
	uint32_t column_count;
	/* Whether each metric has a column, each column a metric, and none a divisor. */
	bool has_plain_columns;
	uint32_t position_count;
	/* Which of the positions is the line, or COLUMN_UNUSED. */
	uint32_t line_position;

	/* Whether the line that ends a part in this dialect is still to come. */
	bool awaits_end;
	bool has_events;
	/* Whether a part was followed by another before it had ended. */
	bool lacks_an_end;

	fact_list facts;
	uint32_t note_count;
	vector name_scratch;
	vector value_scratch;
} cachegrind_header;

bool cachegrind_header_starts_file(slice line);
/* Whether the key belongs before a part's costs, so that after them it starts another part. */
bool cachegrind_header_opens_part(slice key);
bool cachegrind_header_is_sum(slice key);

void cachegrind_header_init(cachegrind_header *header, loaded_profile *loaded, input *in);
void cachegrind_header_free(cachegrind_header *header);

/* Splits off the key, if `*line` has the form of a header line. */
bool cachegrind_header_key(slice *line, slice *key);

void cachegrind_header_start_part(cachegrind_header *header);
void cachegrind_header_reset_positions(cachegrind_header *header);

/* Ignores keys that it does not know. False after input_fail(). */
bool cachegrind_header_read(cachegrind_header *header, slice key, slice value);

/* Calls profile_init(), and hands over the notes. False after input_fail(). */
bool cachegrind_header_start_profile(cachegrind_header *header, uint32_t root_function);
