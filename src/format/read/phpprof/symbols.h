/* Reads the files and functions of a phpprof file. Each gets its number in the file, less 1, as its id. */
#pragma once

#include "format/read/name_intake.h"
#include "format/read/phpprof/sections.h"

/* Each takes one entry from the payload. False where the file is cut off, or after input_fail(). */
bool phpprof_read_file(name_intake *names, phpprof_section *section);
/* `scratch` is a vector of chars. */
bool phpprof_read_function(name_intake *names, phpprof_section *section, vector *scratch);
