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

vector rank_functions(const view *shown, sort_key key, const bool *among)
{
	vector functions = VECTOR_OF(ranked);

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		const uint64_t *costs = (key == SORT_SELF ? totals_self : totals_inclusive)(&shown->totals, function);

		if (among ? among[function] : view_has(shown, function)) {
			ranked_add(&functions,
				(double) (key == SORT_CALLS ? totals_function(&shown->totals, function)->calls
											: costs[shown->metric]),
				function);
		}
	}
	ranked_sort(&functions);
	return functions;
}

vector rank_calls(const view *shown, const bool *among, bool incoming)
{
	vector edges = VECTOR_OF(ranked);

	for (uint32_t i = 0; i < shown->totals.graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, i);

		if (call_edge_is_call(edge) && among[incoming ? call_site_function(edge->site) : edge->caller]) {
			/* What is unknown goes before what is known to cost nothing. */
			bool is_unknown = !view_edge_cost(shown, edge) && !view_edge_is_known(shown, edge);

			ranked_add(&edges, is_unknown ? 0.5 : (double) view_edge_cost(shown, edge), i);
		}
	}
	ranked_sort(&edges);
	return edges;
}
