/* Reads the sections that say when things happened. They refer to nodes, which must have been read. Each
 * function returns false after input_fail(), or where the file is cut off. */
#pragma once

#include "format/read/phpprof/sections.h"

bool phpprof_read_peak(profile *target, phpprof_section *section);
bool phpprof_read_timeline(profile *target, phpprof_section *section);
/* One entry. */
bool phpprof_read_call(profile *target, phpprof_section *section);
