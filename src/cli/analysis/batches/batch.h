/* Recordings added up into one profile that Pyroscope takes. Functions go by their names alone, as they do
 * there. */
#pragma once

#include "format/read/reader.h"

/* Pyroscope's profile types wall, process_cpu and memory. */
typedef enum {
	BATCH_WALL,
	BATCH_CPU,
	BATCH_MEMORY,
	BATCH_NONE
} batch_type;

/* It must not be moved. */
typedef struct batch {
	batch_type type;
	symbol_table symbols;
	profile sum;
	/* By the numbers of the names: the function in `sum`. */
	string_set names;
	vector functions;
	bool has_lines;
} batch;

batch_type batch_type_of(const profile *source);

void batch_init(batch *self, batch_type type);
void batch_free(batch *self);

/* `run` must be of the batch's type. It gets estimated paths if it has none. */
void batch_add(batch *self, loaded_profile *run);

/* Gzipped pprof, as a vector of bytes for the caller to free. To keep within Pyroscope's default limits it
 * drops the lines, and then the cheapest paths, whose costs go to a {shortened} in their place. */
vector batch_encode(batch *self, uint64_t from_us, uint64_t until_us);
