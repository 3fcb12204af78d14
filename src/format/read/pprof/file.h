/* A pprof file in memory, with its tables indexed. Its parts may come in any order, so it cannot be streamed.
 */
#pragma once

#include "format/read/pprof/id_map.h"
#include "format/read/input.h"
#include "format/read/pprof/protobuf_cursor.h"

#define PPROF_MOST_BYTES ((size_t) 1 << 30)
#define PPROF_MOST_ENTRIES (1U << 24)

typedef struct pprof_table {
	/* Slices: each is a string or an encoded message. */
	vector entries;
	/* Positions in `entries`. */
	id_map by_id;
} pprof_table;

typedef struct pprof_file {
	input *in;
	vector bytes;
	/* The fields that are whole. */
	slice whole;
	bool cut_off;
	proto_state state;

	pprof_table strings;
	pprof_table sample_types;
	pprof_table locations;
	pprof_table functions;
	/* Numbers of strings, as uint64_t. */
	vector comments;
	uint64_t default_sample_type;
	uint64_t drop_frames;
	uint64_t keep_frames;
} pprof_file;

/* False after input_fail(). Either way, pprof_file_free() must follow. */
bool pprof_file_load(pprof_file *file, input *in);
/* The same for only the strings and comments with which the file starts, as ours do. They stay in `in`. */
bool pprof_file_load_head(pprof_file *file, input *in);
void pprof_file_free(pprof_file *file);

/* Fails the input, and gives an empty string, if there is none of that number. */
slice pprof_file_string(const pprof_file *file, uint64_t number);

/* The value of a message's field, or 0. */
uint64_t pprof_file_number(pprof_file *file, slice encoded, uint32_t field);

static inline slice pprof_table_entry(const pprof_table *table, uint32_t position)
{
	return VECTOR_ITEMS(&table->entries, slice)[position];
}
