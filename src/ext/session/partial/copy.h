/* A recording's profile so far, for another thread to write while the program runs on.
 *
 * The program may have to wait for the guard, so as little as possible is done under it: the memory for the
 * copy is touched beforehand, and links and sums are made afterwards. */
#pragma once

#include "ext/session/recording.h"

typedef enum {
	PART_NODES,
	PART_PATHLESS_EDGES,
	PART_TIMELINE_CALLS,
	PART_TIMELINE_MEMORY,
	PART_FACTS,
	PART_LABELS,
	PART_FURTHER_FILES,
	/* Finalising may add to those from here on. */
	PART_FUNCTIONS,
	PART_SPELLINGS,
	PART_TRANSIENT_SPELLINGS,
	PART_FILE_NAMES,
	PART_FILE_RANGES,
	PART_COUNT
} recording_part;

/* It must not be moved. */
typedef struct recording_copy {
	vector parts[PART_COUNT];
	size_t expected_bytes[PART_COUNT];

	/* These are made of the parts. The output has no claim on its names. */
	profile profile;
	symbol_table symbols;
	fact_list labels;
	output output;

	const capture_mode *mode;
	char creator[96];
	char command[FILE_PATH_BYTES];
} recording_copy;

/* Needs the guard, and an open recording. recording_copy_free() must follow. */
void recording_copy_init(recording_copy *self, recording *source);

/* Without the guard. May be left out. */
void recording_copy_make_room(recording_copy *self);

/* The first needs the guard and the same recording, and the second neither. False if memory has run out. */
bool recording_copy_take(recording_copy *self, recording *source);
bool recording_copy_complete(recording_copy *self, fact ending);

void recording_copy_free(recording_copy *self);
