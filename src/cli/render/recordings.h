/* The answer of `list`, as text or as JSON. */
#pragma once

#include "cli/analysis/recordings/routes.h"

/* `chosen` holds the recordings that passed the filters. `routes` is NULL without --by-route. */
void render_recordings(const catalog *all, const vector *chosen, const vector *routes, const options *given);
