/* The call graph of the costly functions, by the first metric, for Graphviz. */
#ifndef PROFILER_TOOL_DOT_WRITER_H
#define PROFILER_TOOL_DOT_WRITER_H

#include "format/formats.h"

void dot_write(sink *out, const profile *source);

#endif
