#include "cli/analysis/ranking.h"

#include "cli/support/messages.h"

#include <stdlib.h>

void ranked_add(vector *list, double cost, uint32_t number)
{
	*(ranked *) allocated(vector_extend(list, 1)) = (ranked){cost, number};
}

static int compare_ranked(const void *first, const void *second)
{
	const ranked *a = first, *b = second;

	return a->cost != b->cost   ? (a->cost < b->cost ? 1 : -1)
		: a->number < b->number ? -1
								: a->number > b->number;
}

void ranked_sort(vector *list)
{
	if (list->count) {
		qsort(list->items, list->count, sizeof(ranked), compare_ranked);
	}
}
