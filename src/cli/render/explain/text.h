#pragma once

#include "cli/analysis/explain/explanation.h"

#include <stdio.h>

#define EXPLANATION_FINDINGS_ON_A_SCREEN 4

/* The totals, the layers and the first `limit` findings, for a terminal. */
void explanation_print(FILE *out, const view *shown, const explanation *answer, size_t limit);

/* As in "120 ms wall, 80.0 ms processor, 4.00 MB peak memory", for the caller to free. */
char *explanation_totals(const view *shown, const explanation *answer);

/* What a finding owes to the time after the response, or "". For the caller to free. */
char *explanation_lateness(const finding *found);

/* What to say if there is no finding. */
#define EXPLANATION_NO_FINDING "Nothing stands out: no single cause takes enough time to be worth changing."

static inline double explanation_percent(const explanation *answer, uint64_t time_ns)
{
	return answer->total_ns ? 100 * (double) time_ns / (double) answer->total_ns : 0;
}
