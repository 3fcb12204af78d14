#include "cli/render/summary.h"

#include "cli/analysis/paths.h"
#include "cli/render/listing.h"
#include "cli/render/repeated_queries.h"
#include "cli/support/system/console.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define TOP_ROWS 10
#define HOT_PATH_ROWS 12
/* The hot path ends where no callee has this share of the total. */
#define HOT_SHARE 0.1

static void print_hot_path(view *shown)
{
	const call_tree *tree = &shown->loaded.profile.tree;

	view_require_paths(shown);

	uint64_t *inclusive = paths_inclusive_costs(&shown->loaded.profile, shown->metric);
	(void) fputs(terminal_bold(stderr), stderr);
	listing_cost_title(stderr, shown, "inclusive");
	(void) fprintf(
		stderr, "hot path%s%s\n", shown->is_estimate ? " (estimated)" : "", terminal_plain(stderr));
	for (uint32_t node = CALL_TREE_ROOT, depth = 0; node != CALL_TREE_NONE && depth < HOT_PATH_ROWS;
		 depth++) {
		int used = listing_cost(stderr, shown, inclusive[node]);
		uint32_t hottest = CALL_TREE_NONE;

		used += fprintf(stderr, "%*s", (int) depth, "");
		terminal_fit(stderr, view_name(shown, call_tree_function(tree, node)), used);
		(void) fputc('\n', stderr);
		for (uint32_t child = call_tree_node(tree, node)->first_child; child;
			 child = call_tree_node(tree, child)->next_sibling) {
			if (call_tree_function(tree, child) != SYMBOL_NONE &&
				(double) inclusive[child] > HOT_SHARE * (double) view_total(shown) &&
				(hottest == CALL_TREE_NONE || inclusive[child] > inclusive[hottest])) {
				hottest = child;
			}
		}
		node = hottest;
	}
	(void) fputc('\n', stderr);
	free(inclusive);
}

/* Quoted for a shell, so that it can be pasted. */
static void print_word(slice word)
{
	(void) fprintf(stderr, " %c", CONSOLE_QUOTE);
	for (const char *quote; (quote = memchr(word.bytes, CONSOLE_QUOTE, word.length));) {
		terminal_text(stderr, (slice){word.bytes, (size_t) (quote - word.bytes)});
		(void) fputs(CONSOLE_QUOTED_QUOTE, stderr);
		word = (slice){quote + 1, word.length - (size_t) (quote + 1 - word.bytes)};
	}
	terminal_text(stderr, word);
	(void) fputc(CONSOLE_QUOTE, stderr);
}

static void suggest(const view *shown, const char *start, const slice *name)
{
	(void) fprintf(stderr, "  %s", start);
	if (name) {
		print_word(*name);
	}
	print_word(slice_of(shown->path));
	(void) fputc('\n', stderr);
}

/* The callers of the engine's own work seldom tell much. */
static uint32_t costliest_function(const view *shown, const vector *functions)
{
	const ranked *next = VECTOR_ITEMS(functions, ranked), *last = next + functions->count - 1;

	while (next < last &&
		(slice_is(view_name(shown, next->number), SYMBOL_COMPILE) ||
			slice_is(view_name(shown, next->number), SYMBOL_GC))) {
		next++;
	}
	return next->number;
}

void run_summary_print(view *shown, bool file_is_readable)
{
	vector functions = listing_rank_functions(shown, "self");
	uint32_t costliest = costliest_function(shown, &functions);

	(void) fputc('\n', stderr);
	listing_heading(stderr, shown);
	print_hot_path(shown);
	listing_functions(stderr, shown, &functions, TOP_ROWS);
	repeated_queries_print(stderr, shown, true);
	vector_free(&functions);
	if (!file_is_readable) {
		return;
	}

	slice name = view_name(shown, costliest);
	(void) fputs("\nTry next:\n", stderr);
	suggest(shown, "php-profiler callers", &name);
	if (symbols_function(&shown->loaded.symbols, costliest)->line) {
		suggest(shown, "php-profiler source", &name);
	}
	suggest(shown, "php-profiler tree", NULL);
}
