#ifndef PROFILER_TOOL_ANALYSIS_RANKING_H
#define PROFILER_TOOL_ANALYSIS_RANKING_H

#include "profile/vector.h"

/* Something to list by descending cost. */
typedef struct ranked {
	double cost;
	uint32_t number;
} ranked;

void ranked_add(vector *list, double cost, uint32_t number);
void ranked_sort(vector *list);

#endif
