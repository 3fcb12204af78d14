/* Expands the specifiers in profiler.output_name as Xdebug does. */
#ifndef PROFILER_EXTENSION_OUTPUT_NAME_H
#define PROFILER_EXTENSION_OUTPUT_NAME_H

#include "os/text.h"

/* Whatever the request holds, the specifiers add no slash and no control character. */
void output_name_expand(text *name, const char *pattern);

#endif
