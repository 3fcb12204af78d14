#include "tool/analysis/repeats.h"

#include "tool/analysis/pattern.h"
#include "tool/analysis/ranking.h"
#include "tool/report.h"

#define LEAST_CALLS 10
#define MOST_STEPS 64
/* Each takes a pass over the edges at every step. */
#define MOST_REPEATS 20

/* The built-ins that run a query. Preparing one does not count, or each would be reported twice. */
static const char *const senders[] = {"php::PDO->exec", "php::PDO->query", "php::PDOStatement->execute",
	"php::mysqli->execute_query", "php::mysqli->multi_query", "php::mysqli->query", "php::mysqli->real_query",
	"php::mysqli_stmt->execute", "php::mysqli_execute", "php::mysqli_execute_query",
	"php::mysqli_multi_query", "php::mysqli_query", "php::mysqli_real_query", "php::mysqli_stmt_execute",
	"php::pg_exec", "php::pg_execute", "php::pg_query", "php::pg_query_params", "php::pg_send_execute",
	"php::pg_send_query", "php::pg_send_query_params", "php::SQLite3->exec", "php::SQLite3->query",
	"php::SQLite3->querySingle", "php::SQLite3Stmt->execute"};

static bool sends_queries(span name, span *shape)
{
	span function = pattern_without_label(name);
	size_t start = function.length + (function.length < name.length);

	*shape = (span){name.bytes + start, name.length - start};
	for (size_t i = 0; i < sizeof(senders) / sizeof(*senders); i++) {
		if (span_equals(function, span_of(senders[i]))) {
			return !span_equals(*shape, span_of(SYMBOL_TOO_MANY_LABELS));
		}
	}
	return false;
}

static double cost_of(const totals *sums, call_edge *edge, uint32_t metric)
{
	return (double) call_edge_inclusive(&sums->graph, edge)[metric];
}

/* The costliest call of a function, and what its other calls cost. */
static call_edge *main_call_of(const totals *sums, uint32_t function, uint32_t metric, double *elsewhere)
{
	call_edge *chosen = NULL;

	*elsewhere = 0;
	for (uint32_t i = 0; i < sums->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&sums->graph, i);

		if (call_site_function(edge->site) == function && edge->caller != SYMBOL_NONE &&
			edge->caller != function) {
			*elsewhere += cost_of(sums, edge, metric);
			chosen = !chosen || cost_of(sums, edge, metric) > cost_of(sums, chosen, metric) ? edge : chosen;
		}
	}
	*elsewhere -= chosen ? cost_of(sums, chosen, metric) : 0;
	return chosen;
}

/* A cachegrind file has no paths, so this argues from costs alone: what a function's other callers did not
 * cost must have come through its main one. */
static call_edge *find_origin(
	const totals *sums, const symbol_table *symbols, call_edge *query, uint32_t metric)
{
	call_edge *origin = query, *edge = query;
	double doubtful = 0, elsewhere;

	for (int step = 0; step < MOST_STEPS; step++) {
		bool has_source = symbols_function(symbols, edge->caller)->line;

		origin = has_source ? edge : origin;
		if (has_source && totals_function(sums, edge->caller)->calls * LEAST_CALLS <= query->calls) {
			break;
		}
		edge = main_call_of(sums, edge->caller, metric, &elsewhere);
		doubtful += elsewhere;
		if (!edge || 2 * doubtful >= cost_of(sums, query, metric)) {
			break;
		}
	}
	return origin;
}

vector repeats_find(const view *shown)
{
	const totals *sums = &shown->totals;
	const symbol_table *symbols = &shown->loaded.symbols;
	uint32_t metric = shown->metric;
	vector candidates = VECTOR_OF(ranked), repeats = VECTOR_OF(repeat);
	repeat found;

	for (uint32_t i = 0; shown->counts_calls && i < sums->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&sums->graph, i);
		uint32_t function = call_site_function(edge->site);

		if (edge->calls >= LEAST_CALLS && edge->caller != SYMBOL_NONE && function != SYMBOL_NONE &&
			sends_queries(symbols_function_name(symbols, function), &found.shape)) {
			ranked_add(&candidates, cost_of(sums, edge, metric), i);
		}
	}
	ranked_sort(&candidates);
	for (uint32_t i = 0; i < candidates.count && i < MOST_REPEATS; i++) {
		found.query = call_graph_edge(&sums->graph, VECTOR_ITEMS(&candidates, ranked)[i].number);
		found.origin = find_origin(sums, symbols, found.query, metric);
		sends_queries(symbols_function_name(symbols, call_site_function(found.query->site)), &found.shape);
		require_memory(vector_append(&repeats, &found, 1));
	}
	vector_free(&candidates);
	return repeats;
}
