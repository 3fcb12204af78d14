/* Reads a profile in any format that we know, judging by its content. For the tool: not async-signal-safe. */
#pragma once

#include "format/formats.h"

/* A profile with all that it points to. It must not be moved.
 *
 * Time is in METRIC_TIME_UNIT_NS whatever the file's unit, and every scale is 1. The facts and labels of our
 * own files come back as they were written. A file without counts of calls gets FACT_CALLS_NOT_COUNTED, and
 * one that is cut off FACT_INCOMPLETE.
 *
 * A file with paths fills the tree. One without leaves the tree at its bare root, and fills
 * `profile.pathless`: an edge with no callee holds a function's self cost on one line, an edge with one holds
 * calls and inclusive costs (0 where a function calls itself), and the edge from SYMBOL_NONE into the root
 * holds the total as its inclusive cost. There is one root: {main} if the file has it, and otherwise a
 * made-up {root}. It calls whatever nothing else does. */
typedef struct loaded_profile {
	symbol_table symbols;
	fact_list labels;
	profile profile;
	/* From a kcachegrind file: the inclusive costs that the edges of `profile.pathless` leave out because the
	 * callee was on the stack. The two together are the time for which such a call was running. An edge is
	 * here only if that is exact, and never if a function calls itself. */
	call_graph reentries;
	/* A webgrind file has no mark of its own, and counts as cachegrind. */
	const profile_format *format;
	bool has_paths;
	bool cut_off;
	/* What `profile.creator` and `profile.command` point to. */
	char creator[256];
	char command[4096];
	/* After a failure: the cause, with its line or offset, without the file's name. */
	char error[512];
} loaded_profile;

/* Gets bytes of the file as it is on disk. `total_bytes` is 0 if unknown. */
typedef void (*read_progress)(uint64_t done_bytes, uint64_t total_bytes);

/* Reads `fd` to its end, and leaves it open. `progress` may be NULL. Either way, loaded_profile_free() must
 * follow. */
bool profile_read(loaded_profile *loaded, int fd, read_progress progress);
/* The same for only what the start of a file says: format, creator, command, pid, facts and, but for pprof,
 * labels. Damage further on goes unseen. */
bool profile_read_head(loaded_profile *loaded, int fd);
void loaded_profile_free(loaded_profile *loaded);

/* Reads only the start of `fd`, by which all of cachegrind's family are cachegrind. The result may be a
 * format that cannot be read, or NULL for none that we know. */
const profile_format *profile_peek_format(int fd);
