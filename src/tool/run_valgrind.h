/* `run --valgrind`: counts instructions under Callgrind, by PHP function. */
#ifndef PROFILER_TOOL_RUN_VALGRIND_H
#define PROFILER_TOOL_RUN_VALGRIND_H

#include "tool/child.h"
#include "tool/run.h"

child_result run_valgrind(const run_options *options);

#endif
