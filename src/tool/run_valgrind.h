/* `run --valgrind`: counts instructions under Callgrind, by PHP function. */
#ifndef PROFILER_TOOL_RUN_VALGRIND_H
#define PROFILER_TOOL_RUN_VALGRIND_H

#include "tool/child.h"
#include "tool/options.h"

/* `words` is the command, and ends with NULL. */
child_result run_valgrind(const options *given, char *const *words);

/* Where the counts go without -o, for the caller to free. */
char *run_valgrind_default_path(pid_t pid);

#endif
