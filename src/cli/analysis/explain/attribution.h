#pragma once

#include "cli/analysis/explain/spots.h"

/* Gives each spot its layer and role. Beyond a built-in's name, it goes by who calls it, and it moves the
 * time of preparing a query, fetching its rows or reading a response to the call that they belong to. */
void attribution_apply(spot_list *spots);
