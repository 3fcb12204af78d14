/* `run --valgrind`: counts instructions under Callgrind, by PHP function. */
#ifndef PROFILER_TOOL_RUN_VALGRIND_H
#define PROFILER_TOOL_RUN_VALGRIND_H

#include "tool/child.h"
#include "tool/options.h"

/* `words` is the command, and ends with NULL. */
child_result run_valgrind(const options *given, char *const *words);

#endif
