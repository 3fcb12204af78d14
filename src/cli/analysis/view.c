#include "cli/analysis/view.h"

#include "base/text.h"
#include "cli/analysis/paths.h"
#include "cli/analysis/pattern.h"
#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

/* Standard errors for 95%. */
#define CONFIDENCE 1.96
#define MOST_SUGGESTIONS 5

static void count_costs(view *shown)
{
	require_memory(totals_compute(&shown->totals, &shown->loaded.profile));
	if (!shown->skips_call_costs) {
		call_costs_compute(&shown->calls, &shown->loaded.profile, &shown->totals, view_has_true_paths(shown),
			shown->is_estimate ? NULL : &shown->loaded.reentries);
	}
}

void view_start(view *shown, uint32_t metric_index)
{
	const profile *source = &shown->loaded.profile;

	shown->metric = metric_index;
	shown->counts_calls = !facts_have(&source->facts, FACT_CALLS_NOT_COUNTED);
	shown->is_estimate = shown->loaded.has_paths && facts_have(&source->facts, FACT_PATHS_INEXACT) &&
		!source->pathless.edges.count;
	count_costs(shown);
	shown->total_as_read = shown->totals.sums[0];
	shown->samples = view_metric(shown)->kind == METRIC_SAMPLES ? (double) view_total(shown)
		: view_total(shown) ? (double) facts_number(&source->facts, FACT_SAMPLES)
							: 0;
}

void view_recount(view *shown)
{
	uint64_t old_total = view_total(shown);

	totals_free(&shown->totals);
	call_costs_free(&shown->calls);
	count_costs(shown);
	shown->samples = old_total ? shown->samples * (double) view_total(shown) / (double) old_total : 0;
}

void view_close(view *shown)
{
	totals_free(&shown->totals);
	call_costs_free(&shown->calls);
	loaded_profile_free(&shown->loaded);
	free(shown->path);
}

/* Agresti and Coull's interval, which does not shrink to nothing at 0% and 100%. */
double view_margin(const view *shown, double share)
{
	double count = shown->samples + CONFIDENCE * CONFIDENCE;
	double centre = (fmin(share, 1) * shown->samples + CONFIDENCE * CONFIDENCE / 2) / count;

	return CONFIDENCE * sqrt(centre * (1 - centre) / count);
}

void view_require_paths(view *shown)
{
	shown->is_estimate |= paths_complete(&shown->loaded);
}

uint32_t view_match(const view *shown, const char *pattern, bool **matches)
{
	uint32_t count = 0;

	/* With room for "{shortened}", which may be added later. */
	*matches = new_array(shown->loaded.symbols.functions.count + 1, sizeof(**matches));
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		(*matches)[function] =
			view_has(shown, function) && pattern_matches(pattern, &shown->loaded.symbols, function);
		count += (*matches)[function];
	}
	return count;
}

char *view_suggest(const view *shown, const char *pattern)
{
	vector similar = VECTOR_OF(ranked);
	size_t allowed = strlen(pattern) < 4 ? 0 : strlen(pattern) < 6 ? 1 : 2;
	char buffer[2048];
	text words = TEXT_IN(buffer);

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		slice name = view_name(shown, function);
		uint32_t distance = view_has(shown, function) ? pattern_distance(pattern, name) : UINT32_MAX;

		if (distance < allowed) {
			allowed = distance;
			vector_truncate(&similar, 0);
		}
		if (distance == allowed) {
			ranked_add(&similar, -(double) name.length, function);
		}
	}
	ranked_sort(&similar);
	for (uint32_t i = 0; i < similar.count && i < MOST_SUGGESTIONS; i++) {
		text_add(&words, i ? ", " : "; did you mean ");
		text_add(&words, view_name(shown, ranked_number(&similar, i)).bytes);
	}
	vector_free(&similar);
	return formatted("%s%s", words.bytes, words.length ? "?" : "");
}
