/* What `run` prints on stderr when the program has ended. */
#ifndef PROFILER_TOOL_RUN_SUMMARY_H
#define PROFILER_TOOL_RUN_SUMMARY_H

#include "tool/view.h"

void run_summary_print(view *shown, bool file_is_readable);

#endif
