/* Which recordings a list shows, and in what order. */
#pragma once

#include "cli/analysis/recordings/listed.h"
#include "cli/support/options.h"

/* Those of `recordings` that pass the filters, in a vector that borrows from it. Fails on a bad filter. */
vector selection_filter(const vector *recordings, const options *given);

/* By --sort and --reverse. Whatever lacks the figure comes last either way. */
void selection_sort(vector *recordings, const options *given);
