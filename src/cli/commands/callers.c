#include "cli/commands/commands.h"
#include "cli/render/profile_json.h"
#include "cli/render/listing.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define DEFAULT_ROWS 20

static uint64_t cost_of(const view *shown, call_edge *edge)
{
	return call_edge_inclusive(&shown->totals.graph, edge)[shown->metric];
}

static vector rank_edges(const view *shown, const bool *matches, bool incoming)
{
	vector edges = VECTOR_OF(ranked);

	for (uint32_t i = 0; i < shown->totals.graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, i);
		uint32_t callee = call_site_function(edge->site);

		if (edge->caller != SYMBOL_NONE && callee != SYMBOL_NONE &&
			matches[incoming ? callee : edge->caller]) {
			ranked_add(&edges, (double) cost_of(shown, edge), i);
		}
	}
	ranked_sort(&edges);
	return edges;
}

static void print_edge(const view *shown, call_edge *edge, uint32_t other)
{
	slice file = view_file(shown, edge->caller);
	const char *base_name = path_base_name(file.bytes);
	char *row = call_site_line(edge->site)
		? formatted("%s at %s:%u", view_name(shown, other).bytes, base_name, call_site_line(edge->site))
		: formatted("%s", view_name(shown, other).bytes);
	int used = listing_cost(stdout, shown, cost_of(shown, edge));

	terminal_fit(stdout, slice_of(row), used + listing_calls(stdout, shown, edge->calls));
	putchar('\n');
	free(row);
}

static void print_json_edge(const view *shown, call_edge *edge, uint32_t other)
{
	putchar('{');
	json_function(shown, other);
	printf(",\"call_line\":%u", call_site_line(edge->site));
	json_calls(shown, edge->calls);
	json_cost("inclusive_", &shown->loaded.profile.metrics[shown->metric], (double) cost_of(shown, edge));
	putchar('}');
}

static void print_side(const view *shown, const options *given, const bool *matches, bool incoming)
{
	vector edges = rank_edges(shown, matches, incoming);
	size_t limit = options_limit(given, given->json ? 0 : DEFAULT_ROWS);

	if (given->json) {
		printf(",\"%s\":[", incoming ? "callers" : "callees");
	} else if (edges.count) {
		printf("\n%s", terminal_bold(stdout));
		listing_cost_title(stdout, shown, "inclusive");
		listing_calls_title(stdout, shown);
		printf("%s%s\n", incoming ? "called by" : "calls into", terminal_plain(stdout));
	}
	for (uint32_t i = 0; i < edges.count && i < limit; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, VECTOR_ITEMS(&edges, ranked)[i].number);

		printf("%s", given->json && i ? "," : "");
		(given->json ? print_json_edge : print_edge)(
			shown, edge, incoming ? edge->caller : call_site_function(edge->site));
	}
	printf("%s", given->json ? "]" : "");
	vector_free(&edges);
}

static int run(const options *given)
{
	view shown;
	bool *matches;

	if (given->operand_count < 1 || given->operand_count > 2) {
		fail("callers takes a function's name, and then a profile if it is not the newest");
	}
	view_open_after_name(&shown, given);
	if (!view_match(&shown, given->operands[0], &matches)) {
		view_fail_unmatched(&shown, given->operands[0]);
	}
	if (given->json) {
		json_open_profile(&shown);
	} else {
		vector functions = VECTOR_OF(ranked);

		for (uint32_t function = 0; function < shown.totals.functions.count; function++) {
			if (matches[function]) {
				ranked_add(
					&functions, (double) totals_inclusive(&shown.totals, function)[shown.metric], function);
			}
		}
		ranked_sort(&functions);
		listing_heading(stdout, &shown);
		listing_functions(stdout, &shown, &functions, options_limit(given, DEFAULT_ROWS));
		vector_free(&functions);
	}
	print_side(&shown, given, matches, true);
	print_side(&shown, given, matches, false);
	printf("%s", given->json ? "}\n" : "");
	free(matches);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command callers_command = {
	.name = "callers",
	.operands = "NAME [FILE]",
	.summary = "Shows where a function is called from, and what it calls.",
	.details = "  php-profiler callers 'PDO->query'\n"
			   "  php-profiler callers '*Repository->find*' cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_JSON,
	.run = run,
};
