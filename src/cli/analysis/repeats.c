#include "cli/analysis/repeats.h"

#include "cli/analysis/loops.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"
#include "model/built_ins.h"

/* Each takes a pass over the edges at every step. */
#define MOST_REPEATS 20

/* Preparing a query does not count, or each would be reported twice. */
static bool runs_queries(const view *shown, uint32_t function)
{
	symbol_parts parts = symbols_parts(&shown->loaded.symbols, function);

	return built_in_role_of(&parts) == ROLE_RUNS_QUERY && parts.detail_kind != DETAIL_OVERFLOW;
}

vector repeats_find(const view *shown)
{
	const totals *sums = &shown->totals;
	vector candidates = VECTOR_OF(ranked), repeats = VECTOR_OF(repeat);

	for (uint32_t i = 0; shown->counts_calls && i < sums->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&sums->graph, i);

		if (edge->calls >= LOOP_LEAST_ROUNDS && call_edge_is_call(edge) &&
			runs_queries(shown, call_site_function(edge->site))) {
			ranked_add(&candidates, (double) view_edge_cost(shown, edge), i);
		}
	}
	ranked_sort(&candidates);
	for (uint32_t i = 0; i < candidates.count && i < MOST_REPEATS; i++) {
		call_edge *query = call_graph_edge(&sums->graph, ranked_number(&candidates, i));

		list_add(&repeats,
			&(repeat){query, loops_find_around(shown, query),
				symbols_parts(&shown->loaded.symbols, call_site_function(query->site)).detail});
	}
	vector_free(&candidates);
	return repeats;
}
