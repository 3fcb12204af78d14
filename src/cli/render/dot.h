/* The call graph of the costly functions, by the first metric, for Graphviz. */
#pragma once

#include "format/formats.h"

void dot_write(sink *out, const profile *source);
