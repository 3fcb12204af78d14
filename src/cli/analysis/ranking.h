#pragma once

#include "base/vector.h"

/* Something to list by descending cost. */
typedef struct ranked {
	double cost;
	uint32_t number;
} ranked;

void ranked_add(vector *list, double cost, uint32_t number);
void ranked_sort(vector *list);
