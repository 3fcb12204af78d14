/* Makes a timeline of samples: a frame lasts for as long as sample after sample has it. Time counts in ticks.
 *
 * All of it needs the guard. */
#pragma once

#include "model/profile.h"

typedef struct stack_runs {
	profile *filled;
	/* A timeline_call for each frame of the last sample, from the root's child on. */
	vector open;
} stack_runs;

/* The ticks that a snapshot has found after the last sample, and their node in its copy of the tree. */
typedef struct waiting_ticks {
	uint32_t node;
	uint64_t ticks;
} waiting_ticks;

stack_runs stack_runs_of(profile *filled);
void stack_runs_free(stack_runs *self);

/* For each frame of a new sample in turn. `depth` is 0 for the root's child. */
void stack_runs_note(stack_runs *self, uint32_t depth, uint32_t node, uint64_t now);
/* Ends the frames from that depth on. */
void stack_runs_cut(stack_runs *self, uint32_t depth, uint64_t now);

/* `written` is the profile or a copy of it. `now` does not count the waiting ticks. */
void stack_runs_finalise(const stack_runs *self, profile *written, uint64_t now, waiting_ticks waiting);
