#include "cli/render/summary.h"

#include "cli/analysis/outline.h"
#include "cli/render/explain/text.h"
#include "cli/render/listing.h"
#include "cli/render/repeated_queries.h"
#include "cli/support/system/console.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define TOP_ROWS 10

static void print_hot_path(view *shown)
{
	vector rows = outline_of_hot_path(shown);

	(void) fputs(terminal_bold(stderr), stderr);
	listing_cost_title(stderr, shown, "inclusive");
	(void) fprintf(
		stderr, "hot path%s%s\n", shown->is_estimate ? " (estimated)" : "", terminal_plain(stderr));
	for (uint32_t i = 0; i < rows.count; i++) {
		const outline_row *row = vector_at(&rows, i);
		int used = listing_cost(stderr, shown, row->inclusive);

		used += fprintf(stderr, "%*s", (int) row->depth, "");
		listing_outline_name(stderr, shown, row, used);
	}
	(void) fputc('\n', stderr);
	vector_free(&rows);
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
		(view_symbol(shown, next->number)->kind == SYMBOL_COMPILE ||
			view_symbol(shown, next->number)->kind == SYMBOL_GC)) {
		next++;
	}
	return next->number;
}

static bool names_repeated_query(const explanation *answer)
{
	for (uint32_t i = 0; answer && i < answer->findings.count && i < EXPLANATION_FINDINGS_ON_A_SCREEN; i++) {
		if (strcmp(VECTOR_ITEMS(&answer->findings, finding)[i].kind, "repeated_query") == 0) {
			return true;
		}
	}
	return false;
}

void run_summary_print(view *shown, const explanation *answer, bool file_is_readable)
{
	vector functions = rank_functions(shown, SORT_SELF, NULL);
	uint32_t costliest = costliest_function(shown, &functions);
	own_line *own_lines = own_lines_find(shown);
	vector repeats = repeats_find(shown, own_lines);

	(void) fputc('\n', stderr);
	listing_plain_heading(stderr, shown);
	print_hot_path(shown);
	listing_functions(stderr, shown, &functions, own_lines, TOP_ROWS);
	repeated_queries_print(stderr, shown, &repeats, !names_repeated_query(answer));
	/* It comes after the tables, so that it is what stays on the screen. */
	if (answer) {
		(void) fputc('\n', stderr);
		explanation_print(stderr, shown, answer, EXPLANATION_FINDINGS_ON_A_SCREEN);
	}
	vector_free(&repeats);
	vector_free(&functions);
	free(own_lines);
	if (!file_is_readable) {
		return;
	}

	slice name = view_name(shown, costliest);
	(void) fputs("\nTry next:\n", stderr);
	suggest(shown, "php-profiler callers", &name);
	if (view_symbol(shown, costliest)->line) {
		suggest(shown, "php-profiler source", &name);
	}
	suggest(shown, "php-profiler tree", NULL);
}
