#include "cli/commands/commands.h"
#include "cli/analysis/paths.h"
#include "cli/render/profile_json.h"
#include "cli/render/listing.h"
#include "cli/support/messages.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define DEFAULT_ROWS 200
/* Deeper levels are numbered instead. */
#define DEEPEST_INDENT 24

/* The same tree with one node for all the lines on which a function calls another. */
static void merge_call_sites(profile *target)
{
	call_tree *tree = &target->tree, merged;

	require_memory(call_tree_init(&merged, target->metric_count, call_tree_function(tree, CALL_TREE_ROOT)));
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_node *node = call_tree_node(tree, i);
		uint32_t function = call_site_function(node->site),
				 parent = i == CALL_TREE_ROOT ? i : call_tree_node(tree, node->parent)->scratch;

		node->scratch = i == CALL_TREE_ROOT || function == SYMBOL_NONE
			? parent
			: paths_child(&merged, parent, call_site_of(function, 0));

		call_node *sum = call_tree_node(&merged, node->scratch);
		sum->calls += function == SYMBOL_NONE ? 0 : node->calls;
		for (uint32_t cost = 0; cost < target->metric_count; cost++) {
			sum->costs[cost] += node->costs[cost];
		}
	}
	call_tree_free(tree);
	*tree = merged;
}

static void print_row(const view *shown, const call_node *node, uint64_t inclusive, uint32_t depth)
{
	int used = listing_cost(stdout, shown, inclusive);

	used += listing_cost(stdout, shown, (uint64_t) node->costs[shown->metric]);
	used += listing_calls(stdout, shown, node->calls);
	used += printf("%*s", 2 * (int) (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
	used += depth > DEEPEST_INDENT ? printf("[%u] ", depth) : 0;
	terminal_fit(stdout, view_name(shown, call_site_function(node->site)), used);
	putchar('\n');
}

static void print_json_row(const view *shown, const call_node *node, uint64_t inclusive, uint32_t depth)
{
	const metric *chosen = &shown->loaded.profile.metrics[shown->metric];

	printf("%s\n{\"depth\":%u,", depth ? "," : "", depth);
	json_function(shown, call_site_function(node->site));
	json_calls(shown, node->calls);
	json_cost("self_", chosen, (double) node->costs[shown->metric]);
	json_cost("inclusive_", chosen, (double) inclusive);
	putchar('}');
}

/* Returns whether rows are left over. */
static bool print_rows(view *shown, const options *given, double least_cost)
{
	call_tree *tree = &shown->loaded.profile.tree;
	uint64_t *inclusive = paths_inclusive_costs(&shown->loaded.profile, shown->metric);
	size_t rows = options_limit(given, given->json ? 0 : DEFAULT_ROWS);
	vector waiting = VECTOR_OF(ranked), children = VECTOR_OF(ranked);

	ranked_add(&waiting, 0, CALL_TREE_ROOT);
	for (; waiting.count && rows; rows--) {
		uint32_t number = VECTOR_POP(&waiting, ranked).number;
		call_node *node = call_tree_node(tree, number);

		node->scratch = number == CALL_TREE_ROOT ? 0 : call_tree_node(tree, node->parent)->scratch + 1;
		(given->json ? print_json_row : print_row)(shown, node, inclusive[number], node->scratch);
		for (uint32_t child = node->first_child; child; child = call_tree_node(tree, child)->next_sibling) {
			if ((double) inclusive[child] >= least_cost) {
				ranked_add(&children, (double) inclusive[child], child);
			}
		}
		ranked_sort(&children);
		while (children.count) {
			ranked_add(&waiting, 0, VECTOR_POP(&children, ranked).number);
		}
	}

	bool left_over = waiting.count;
	vector_free(&children);
	vector_free(&waiting);
	free(inclusive);
	return left_over;
}

static int run(const options *given)
{
	double least_percent = given->least_percent ? options_number("--min", given->least_percent) : 1;
	view shown;

	if (given->operand_count > 1) {
		fail("tree reads one profile; to add several up, use merge");
	}
	view_open(&shown, given->operands[0], given);
	view_require_paths(&shown);
	merge_call_sites(&shown.loaded.profile);
	if (given->json) {
		json_open_profile(&shown);
		printf(",\"tree\":[");
	} else {
		listing_heading(stdout, &shown);
		listing_cost_title(stdout, &shown, "inclusive");
		listing_cost_title(stdout, &shown, "self");
		listing_calls_title(stdout, &shown);
		puts(shown.is_estimate ? "function (estimated paths)" : "function");
	}

	bool left_over = print_rows(&shown, given, least_percent / 100 * (double) view_total(&shown));
	printf("%s", given->json ? "\n]}\n" : left_over ? "... and more: raise --limit or --min\n" : "");
	if (!given->json) {
		listing_legend(stdout);
	}
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command tree_command = {
	.name = "tree",
	.operands = "[FILE]",
	.summary = "Shows who calls whom, from {main} down.",
	.details =
		"A cachegrind file holds no paths, so they are estimated. A pprof file holds the true ones.\n\n"
		"  php-profiler tree --min 5\n"
		"  php-profiler tree --focus 'App\\Cart->*' pprof.out.4711.gz\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_TREE | TAKES_JSON,
	.run = run,
};
