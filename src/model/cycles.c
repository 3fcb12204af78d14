/* Tarjan's algorithm, without recursion. */
#include "model/cycles.h"

typedef struct visit {
	/* From 1, in the order of the search. */
	uint32_t number;
	/* The lowest number that it is known to reach among the functions that have no group yet. */
	uint32_t lowest;
	uint32_t next_edge;
	uint32_t caller;
	/* The function beneath it on the stack of those without a group. */
	uint32_t beneath;
} visit;

static void search_from(
	uint32_t function, const totals *all, visit *visits, uint32_t *groups, uint32_t *ranks, uint32_t *count)
{
	uint32_t top = function;

	++*count;
	visits[function] = (visit){*count, *count, 0, SYMBOL_NONE, SYMBOL_NONE};
	while (function != SYMBOL_NONE) {
		visit *own = &visits[function];
		uint32_t other;

		if (own->next_edge < totals_function(all, function)->edge_count) {
			other = call_site_function(totals_edge(all, function, own->next_edge++)->site);
		} else {
			for (; own->lowest == own->number && !groups[function]; top = visits[top].beneath) {
				groups[top] = own->number;
			}
			if (ranks) {
				ranks[function] = ++*count;
			}
			other = function;
			function = own->caller;
		}
		if (function == SYMBOL_NONE || other == SYMBOL_NONE || groups[other]) {
			continue;
		}
		if (!visits[other].number) {
			++*count;
			visits[other] = (visit){*count, *count, 0, function, top};
			function = top = other;
		} else if (visits[other].lowest < visits[function].lowest) {
			visits[function].lowest = visits[other].lowest;
		}
	}
}

bool cycles_find(vector *groups, uint32_t *ranks, const totals *all)
{
	vector list = VECTOR_OF(visit);
	visit *visits = vector_extend_zeroed(&list, all->functions.count);
	bool has_room = visits && vector_extend_zeroed(groups, all->functions.count);

	/* The root comes first. */
	for (uint32_t i = 0, count = 0; has_room && i <= all->functions.count; i++) {
		uint32_t function = i ? i - 1 : call_site_function(call_graph_edge(&all->graph, 0)->site);

		if (!visits[function].number) {
			search_from(function, all, visits, VECTOR_ITEMS(groups, uint32_t), ranks, &count);
		}
	}
	vector_free(&list);
	return has_room;
}
