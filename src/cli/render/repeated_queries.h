/* Points out the queries that one line sends again and again. `repeats` is from repeats_find(). */
#pragma once

#include "base/json.h"
#include "cli/analysis/repeats.h"

#include <stdio.h>

/* Prints nothing if there are none. `suggest_details` says to tell how to get the shapes, if they are
 * missing. */
void repeated_queries_print(FILE *out, const view *shown, const vector *repeats, bool suggest_details);

void repeated_queries_json(json *out, const view *shown, const vector *repeats);
