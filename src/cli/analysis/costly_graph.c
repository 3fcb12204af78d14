#include "cli/analysis/costly_graph.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <stdlib.h>

#define LEAST_SHARE 0.01

/* By function id, for the caller to free. */
static bool *choose(const totals *all, uint32_t metric_index, uint32_t most)
{
	bool *chosen = new_array(all->functions.count + 1, sizeof(*chosen));
	vector candidates = VECTOR_OF(ranked);

	for (uint32_t function = 0; all->sums[metric_index] && function < all->functions.count; function++) {
		double share =
			(double) totals_inclusive(all, function)[metric_index] / (double) all->sums[metric_index];

		if (share >= LEAST_SHARE) {
			ranked_add(&candidates, share, function);
		}
	}
	ranked_sort(&candidates);
	for (uint32_t i = 0; i < candidates.count && i < most; i++) {
		chosen[ranked_number(&candidates, i)] = true;
	}
	vector_free(&candidates);
	return chosen;
}

costly_graph costly_graph_of(const totals *all, uint32_t metric_index, uint32_t most)
{
	costly_graph self = {.functions = VECTOR_OF(uint32_t)};
	bool *chosen = choose(all, metric_index, most);

	for (uint32_t function = 0; function < all->functions.count; function++) {
		require_memory(!chosen[function] || vector_append(&self.functions, &function, 1));
	}
	call_graph_init(&self.arrows, 1);
	for (uint32_t i = 0; i < all->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&all->graph, i);
		uint32_t callee = call_site_function(edge->site);

		if (edge->caller != SYMBOL_NONE && callee != SYMBOL_NONE && chosen[edge->caller] && chosen[callee]) {
			uint32_t arrow = call_graph_add(&self.arrows, edge->caller, call_site_of(callee, 0));

			require_memory(arrow != CALL_GRAPH_NONE);
			call_graph_edge(&self.arrows, arrow)->costs[0] +=
				call_edge_inclusive(&all->graph, edge)[metric_index];
		}
	}
	free(chosen);
	return self;
}

void costly_graph_free(costly_graph *self)
{
	vector_free(&self->functions);
	call_graph_free(&self->arrows);
}
