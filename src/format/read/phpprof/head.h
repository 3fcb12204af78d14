/* Reads the first section of a phpprof file: the run, its metrics, its facts and its labels. */
#pragma once

#include "format/read/phpprof/sections.h"

/* Calls profile_init(), and leaves the file's scales in the metrics. False if the section is cut off, or
 * after input_fail(). */
bool phpprof_head_read(loaded_profile *loaded, phpprof_section *section);
