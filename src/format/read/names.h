/* Takes a function's name apart, as it stands in a file that has only names. */
#pragma once

#include "model/symbols.h"

/* The parts point into `name`, and spell it again to the byte. What has no form that we know is a plain
 * function. */
symbol_parts name_parse(slice name);
