#include "cli/analysis/repeats.h"

#include "cli/analysis/loops.h"
#include "cli/analysis/pattern.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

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

static bool sends_queries(slice name, slice *shape)
{
	slice function = pattern_without_label(name);
	size_t start = function.length + (function.length < name.length);

	*shape = (slice){name.bytes + start, name.length - start};
	for (size_t i = 0; i < sizeof(senders) / sizeof(*senders); i++) {
		if (slice_is(function, senders[i])) {
			return !slice_is(*shape, DETAIL_OVERFLOW_TEXT);
		}
	}
	return false;
}

vector repeats_find(const view *shown)
{
	const totals *sums = &shown->totals;
	const symbol_table *symbols = &shown->loaded.symbols;
	vector candidates = VECTOR_OF(ranked), repeats = VECTOR_OF(repeat);
	repeat found;

	for (uint32_t i = 0; shown->counts_calls && i < sums->graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&sums->graph, i);
		uint32_t function = call_site_function(edge->site);

		if (edge->calls >= LOOP_LEAST_ROUNDS && edge->caller != SYMBOL_NONE && function != SYMBOL_NONE &&
			sends_queries(symbols_function_name(symbols, function), &found.shape)) {
			ranked_add(&candidates, (double) call_edge_inclusive(&sums->graph, edge)[shown->metric], i);
		}
	}
	ranked_sort(&candidates);
	for (uint32_t i = 0; i < candidates.count && i < MOST_REPEATS; i++) {
		found.query = call_graph_edge(&sums->graph, VECTOR_ITEMS(&candidates, ranked)[i].number);
		found.origin = loops_find_around(shown, found.query);
		sends_queries(symbols_function_name(symbols, call_site_function(found.query->site)), &found.shape);
		require_memory(vector_append(&repeats, &found, 1));
	}
	vector_free(&candidates);
	return repeats;
}
