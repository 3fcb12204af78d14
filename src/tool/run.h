/* The `run` command. */
#ifndef PROFILER_TOOL_RUN_H
#define PROFILER_TOOL_RUN_H

#include "profile/vector.h"

typedef struct run_options {
	/* Ends with NULL. */
	char *const *command;
	/* These two may be NULL. */
	const char *output;
	const char *extension;
	/* Of "name=value" strings. */
	vector settings;
	bool valgrind;
	bool regions;
} run_options;

int run_command(int count, char **words);

#endif
