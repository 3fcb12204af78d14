/* What `heap` has found, as text, as JSON and as a page. */
#pragma once

#include "base/json.h"
#include "cli/analysis/heap/holders.h"

typedef struct heap_answer {
	const heap_ranking *ranking;
	const char *path;
	/* NULL unless two are compared. */
	const char *before_path;
	size_t limit;
} heap_answer;

void heap_render_text(const heap_answer *answer);

/* The members of the answer. For the page, each holder has the tree below it, and not just its first level.
 */
void heap_render_json(json *out, const heap_answer *answer, bool has_trees);

/* `path` and the result are as for page_write(). */
bool heap_render_page(const char *path, const heap_answer *answer);

/* What the graph and the estimates leave of PHP's heap. The estimates may overshoot. */
static inline int64_t heap_unexplained_bytes(const heap_summary *summary)
{
	int64_t bytes = summary->totals[HEAP_USED] - summary->held_bytes - summary->garbage_bytes -
		summary->totals[HEAP_CODE] - summary->totals[HEAP_ENGINE];

	return bytes > 0 ? bytes : 0;
}
