/* Turns a pprof file's locations into frames, and adds the functions that they name to the symbols. */
#pragma once

#include "format/read/name_intake.h"
#include "format/read/pprof/file.h"
#include "format/write/stack_walk.h"

typedef struct pprof_frames {
	pprof_file *file;
	bool is_escaped;
	name_intake names;
	/* Symbols by the file's ids, and by name and file: a function may have several ids. */
	id_map functions_by_id;
	id_map functions_by_name;
	/* By a location's position: its range in `known_frames`, once a sample has used it. */
	vector ranges;
	vector known_frames;
	vector scratch;
} pprof_frames;

/* False after input_fail(). Either way, pprof_frames_free() must follow. */
bool pprof_frames_init(pprof_frames *frames, pprof_file *file, symbol_table *symbols, bool is_escaped);
void pprof_frames_free(pprof_frames *frames);

/* Adds the location's stack_frames to `stack`, the innermost first. False after input_fail(). */
bool pprof_frames_append(pprof_frames *frames, uint64_t location_id, vector *stack);

/* A function without a file. SYMBOL_NONE after input_fail(). */
uint32_t pprof_frames_made_up(pprof_frames *frames, slice name);
