/* Expands the specifiers in profiler.output_name as Xdebug does. */
#pragma once

#include "base/text.h"

/* Whatever the request holds, the specifiers add no slash and no control character. */
void output_name_expand(text *name, const char *pattern);
