/* Classes that tools generate have a random or a counted part in their names, which differs between runs. */
#pragma once

#include "base/vector.h"

/* Takes those parts out of a name or a path, which is a vector of chars. */
void generated_parts_remove(vector *name);
