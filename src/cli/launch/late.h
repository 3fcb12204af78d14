/* Collects the files of processes that outlive the command. */
#pragma once

#include <stdbool.h>

/* Delivers what has arrived in the inbox. With `is_last`, nothing more will. */
typedef void (*run_collector)(void *context, bool is_last);

/* Returns at once, and leaves the run's folder to a process in the background, which calls `collect` until
 * the last of them has ended. `wanted` is the path of the command's own file, or NULL if the files go to the
 * temporary folder. */
void run_late_follow(const char *wanted, run_collector collect, void *context);
