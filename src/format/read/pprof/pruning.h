/* Applies a pprof file's drop_frames and keep_frames, as pprof does. */
#pragma once

#include "format/read/pprof/file.h"

/* Windows has no regular expressions in its C library. */
#if __has_include(<regex.h>)
#include <regex.h>
#define HAVE_REGCOMP 1
#endif

typedef struct pprof_pruning {
	/* How many are compiled of the two: the frames to drop, and those to keep all the same. */
	uint32_t pattern_count;
#ifdef HAVE_REGCOMP
	regex_t patterns[2];
#endif
	/* By function: whether it is dropped. */
	vector verdicts;
} pprof_pruning;

/* False if the file has a pattern that cannot be used; nothing is dropped then. */
bool pprof_pruning_init(pprof_pruning *pruning, const pprof_file *file);
void pprof_pruning_free(pprof_pruning *pruning);

/* `stack` has stack_frames, the innermost first. False if memory has run out. */
bool pprof_prune(pprof_pruning *pruning, const symbol_table *symbols, vector *stack);
