/* Judges which of a command's processes did the work, and whether one of them escaped the profiler. */
#pragma once

#include "cli/analysis/view.h"

#include <sys/types.h>

/* What one profile tells of its process. */
typedef struct run_process {
	uint32_t pid;
	uint32_t script_hash;
	uint64_t total;
	/* The part of the total that it may have spent waiting for other programs. */
	uint64_t waiting;
	bool measures_time;
	bool starts_programs;
	/* Through Composer's xdebug-handler. */
	bool restarts_php;
	bool ends_in_exec;
} run_process;

run_process run_processes_describe(const view *shown);

/* Whether PHP's function of this name starts another program. `name` must end in a NUL. */
bool run_processes_is_starter(slice name);

/* `all` is a vector of run_process, in the order in which the recordings began, and not empty. Returns the
 * index of the command's own last profile, or else of the one with the most cost; or, if that process only
 * restarted PHP, of the restarted one's. */
uint32_t run_processes_find_main(const vector *all, pid_t pid);

/* Says so if the work that the main process handed on is not in its profile. */
void run_processes_explain(const vector *all, uint32_t main_index);
