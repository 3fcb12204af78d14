#include "cli/analysis/view.h"

#include "base/text.h"
#include "cli/analysis/paths.h"
#include "cli/analysis/pattern.h"
#include "cli/support/profile_files.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define MOST_SUGGESTIONS 5
/* Standard errors for 95%. */
#define CONFIDENCE 1.96

slice view_note(const view *shown, const char *name)
{
	note next;

	for (size_t cursor = 0; facts_next(&shown->loaded.profile.notes, &cursor, &next);) {
		if (slice_is(next.name, name)) {
			return next.value;
		}
	}
	return slice_of("");
}

static void choose_metric(view *shown, const char *name)
{
	const profile *source = &shown->loaded.profile;
	int found = name ? measure_find(source, name) : 0;

	if (found < 0) {
		char buffer[512];
		text names = TEXT_IN(buffer);

		for (uint32_t i = 0; i < source->metric_count; i++) {
			text_add(&names, i ? ", " : "");
			text_add(&names, measure_of(&source->metrics[i]).name);
		}
		fail("%s has no metric '%s'; it has %s", shown->path, name, names.bytes);
	}
	shown->metric = (uint32_t) found;
	shown->measure = measure_of(&source->metrics[found]);
}

static double count_samples(const view *shown, uint64_t unfiltered_total)
{
	slice stated = view_note(shown, NOTE_SAMPLES);
	double samples = 0;

	for (size_t i = 0; i < stated.length && stated.bytes[i] >= '0' && stated.bytes[i] <= '9'; i++) {
		samples = 10 * samples + (stated.bytes[i] - '0');
	}
	if (strcmp(shown->measure.name, "samples") == 0) {
		return (double) view_total(shown);
	}
	return unfiltered_total ? samples * (double) view_total(shown) / (double) unfiltered_total : 0;
}

static void apply_filters(view *shown, const filter_set *filters)
{
	require_memory(totals_compute(&shown->totals, &shown->loaded.profile));
	for (uint32_t i = 0; i < filters->focus.count; i++) {
		const char *pattern = VECTOR_ITEMS(&filters->focus, const char *)[i];
		bool *matches;

		if (!view_match(shown, pattern, &matches)) {
			report("warning: --focus %s matches no function in %s", pattern, shown->path);
		}
		free(matches);
	}
	totals_free(&shown->totals);
	view_require_paths(shown);
	filter_apply(&shown->loaded.profile, filters);
}

void view_open(view *shown, const char *path, const options *given)
{
	profile *source = &shown->loaded.profile;

	memset(shown, 0, sizeof(*shown));
	shown->path = profile_files_choose(path);
	profile_files_read(&shown->loaded, shown->path);
	choose_metric(shown, given->metric);
	shown->counts_calls = !view_note(shown, NOTE_CALLS).length;
	shown->is_estimate =
		shown->loaded.has_paths && view_note(shown, NOTE_PATHS).length && !source->pathless.edges.count;

	uint64_t unfiltered_total = profile_sum(source, shown->metric);
	if (!filter_is_empty(&given->filters)) {
		apply_filters(shown, &given->filters);
	}
	require_memory(totals_compute(&shown->totals, source));
	shown->samples = count_samples(shown, unfiltered_total);
}

void view_open_after_name(view *shown, const options *given)
{
	const char *name = given->operands[0], *path = given->operands[1];

	if (path && strcmp(path, "-") != 0 && access(path, F_OK) != 0 && access(name, F_OK) == 0) {
		fail("cannot read %s: %s; the function's name comes first, and the profile after it", path,
			strerror(ENOENT));
	}
	view_open(shown, path, given);
}

void view_close(view *shown)
{
	totals_free(&shown->totals);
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

void view_require_same_metrics(const view *first, const view *other)
{
	const profile *a = &first->loaded.profile, *b = &other->loaded.profile;

	for (uint32_t i = 0; i < a->metric_count || i < b->metric_count; i++) {
		if (strcmp(a->metrics[i].name, b->metrics[i].name) != 0) {
			fail(
				"%s and %s measure different things; record both in the same mode", first->path, other->path);
		}
	}
}

uint32_t view_match(const view *shown, const char *pattern, bool **matches)
{
	uint32_t count = 0;

	/* With room for "{shortened}", which may be added later. */
	*matches = allocated(calloc(shown->loaded.symbols.functions.count + 1, sizeof(**matches)));
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		(*matches)[function] = totals_function(&shown->totals, function)->present &&
			pattern_matches(pattern, view_name(shown, function));
		count += (*matches)[function];
	}
	return count;
}

void view_fail_unmatched(const view *shown, const char *pattern)
{
	char buffer[2048];
	text similar = TEXT_IN(buffer);

	for (uint32_t function = 0, found = 0;
		 function < shown->totals.functions.count && found < MOST_SUGGESTIONS; function++) {
		if (totals_function(&shown->totals, function)->present &&
			strcasestr(view_name(shown, function).bytes, pattern)) {
			text_add(&similar, found++ ? ", " : "; did you mean ");
			text_add(&similar, view_name(shown, function).bytes);
		}
	}
	fail("no function in %s matches '%s'%s%s", shown->path, pattern, similar.bytes,
		similar.length ? "?" : "; * matches any text");
}
