/* A pathless edge only claims its inclusive costs. In a file that is cut off or damaged, the self costs that
 * would bear them out may be missing. */
#pragma once

#include "model/profile.h"

/* Lowers the claims until no function costs more than all the pathless edges together, and gives the root
 * that total. A sound profile stays as it is. False if memory has run out. */
bool pathless_cap_at_total(profile *target);
