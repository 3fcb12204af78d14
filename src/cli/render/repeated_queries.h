/* Points out the queries that one line sends again and again.
 */
#pragma once

#include "cli/analysis/view.h"
#include <stdio.h>

/* Prints nothing if there are none. `suggest_details` says to tell how to get the shapes, if they are
 * missing. */
void repeated_queries_print(FILE *out, const view *shown, bool suggest_details);

/* Prints the member "repeated_queries", with a comma before it. */
void repeated_queries_json(const view *shown);
