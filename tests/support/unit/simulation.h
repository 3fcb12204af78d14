/* A random program, recorded twice: into a profile, and into a model too naive to be wrong. */
#ifndef PROFILER_TESTS_SIMULATION_H
#define PROFILER_TESTS_SIMULATION_H

#include "model/profile.h"

/* Function 0 is the root, and function N is named "fN". */
#define MODEL_FUNCTIONS 9
#define MODEL_LINES 3
#define MODEL_METRICS 2
#define MODEL_DEPTH 40

typedef struct model_edge {
	uint64_t calls;
	uint64_t inclusive[MODEL_METRICS];
} model_edge;

typedef struct model {
	uint64_t calls[MODEL_FUNCTIONS];
	uint64_t self[MODEL_FUNCTIONS][MODEL_METRICS];
	uint64_t inclusive[MODEL_FUNCTIONS][MODEL_METRICS];
	/* By caller, callee and line. */
	model_edge edges[MODEL_FUNCTIONS][MODEL_FUNCTIONS][MODEL_LINES];
	uint64_t sums[MODEL_METRICS];
} model;

typedef struct simulation {
	symbol_table symbols;
	profile recorded;
	uint32_t current;

	model expected;
	call_site stack[MODEL_DEPTH];
	uint32_t depth;

	/* The program's shape. Few functions mean much recursion. */
	uint32_t function_count;
	uint32_t depth_limit;
} simulation;

/* Draws the shape, and later the events, from seeded.h. */
void simulation_start(simulation *run);
void simulation_free(simulation *run);

/* Enters a function, leaves one, or charges the current one, `count` times. */
void simulation_advance(simulation *run, uint32_t count);

/* Fails the test unless the profile's totals are the model's. */
void simulation_check_totals(const simulation *run);

#endif
