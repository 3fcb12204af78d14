#include "cli/files/open.h"

#include "base/text.h"
#include "cli/analysis/filter.h"
#include "cli/files/ids.h"
#include "cli/support/messages.h"
#include "cli/support/profile_files.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"
#include "format/metric_names.h"
#include "model/columns.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

static void read_file(loaded_profile *loaded, const char *path)
{
	int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);

	if (fd < 0) {
		fail("cannot read %s: %s", path, strerror(errno));
	}

	bool whole = profile_read(loaded, fd, terminal_progress);
	terminal_progress_end();
	close(fd);
	if (!whole) {
		fail("%s: %s", path, loaded->error);
	}
	if (loaded->cut_off) {
		report("warning: %s is cut off; this is what it holds", path);
	}
}

static uint32_t choose_metric(const view *shown, const char *name)
{
	const profile *source = &shown->loaded.profile;
	int found = name ? metric_find(source, name) : 0;

	if (found < 0) {
		char buffer[512];
		text names = TEXT_IN(buffer);

		for (uint32_t i = 0; i < source->metric_count; i++) {
			text_add(&names, i ? ", " : "");
			text_add(&names, source->metrics[i].name);
		}
		bool is_part = strcasecmp(name, metric_of(METRIC_ON_CPU).name) == 0 ||
			strcasecmp(name, metric_of(METRIC_OFF_CPU).name) == 0;

		fail("%s has no metric '%s'; it has %s%s", shown->path, name, names.bytes,
			is_part ? "; trace with profiler.format=phpprof or profiler.cpu_time=1" : "");
	}
	return (uint32_t) found;
}

static void warn_of_unmatched(const view *shown, const char *option, const vector *patterns)
{
	for (uint32_t i = 0; i < patterns->count; i++) {
		const char *pattern = VECTOR_ITEMS(patterns, const char *)[i];
		bool *matches;

		if (!view_match(shown, pattern, &matches)) {
			char *similar = view_suggest(shown, pattern);

			report("warning: %s %s matches no function in %s%s", option, pattern, shown->path, similar);
			free(similar);
		}
		free(matches);
	}
}

void view_open(view *shown, const char *path, const options *given)
{
	char *resolved = path ? ids_resolve(path) : NULL;

	memset(shown, 0, sizeof(*shown));
	shown->path = profile_files_choose(resolved);
	free(resolved);
	read_file(&shown->loaded, shown->path);
	shown->skips_call_costs = given->only_adds_up;
	view_start(shown, choose_metric(shown, given->metric));
	warn_of_unmatched(shown, "--focus", &given->filters.focus);
	warn_of_unmatched(shown, "--ignore", &given->filters.ignore);
	warn_of_unmatched(shown, "--hide", &given->filters.hide);
	if (options_have_filters(given)) {
		filter_apply(shown, &given->filters);
	}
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

void view_fail_unmatched(const view *shown, const char *pattern)
{
	char *similar = view_suggest(shown, pattern);

	fail("no function in %s matches '%s'%s", shown->path, pattern,
		similar[0] ? similar : "; * matches any text");
}

/* Lets a run with processor time be set beside one without. */
static void drop_cpu_time_beyond(view *shown, uint32_t count)
{
	profile *source = &shown->loaded.profile, narrowed;

	if (source->metric_count > count && source->metrics[count].kind == METRIC_OFF_CPU &&
		shown->metric < count) {
		require_memory(columns_keep_first(&narrowed, source, count));
		columns_adopt(source, &narrowed);
		/* They have the old number of metrics. */
		call_graph_free(&shown->loaded.reentries);
		call_graph_init(&shown->loaded.reentries, count);
		view_recount(shown);
	}
}

void view_require_same_metrics(view *first, view *other, bool tolerates_clocks)
{
	const profile *a = &first->loaded.profile, *b = &other->loaded.profile;

	drop_cpu_time_beyond(first, b->metric_count);
	drop_cpu_time_beyond(other, a->metric_count);
	for (uint32_t i = 0; i < a->metric_count; i++) {
		if (!metrics_share_event(&a->metrics[i], &b->metrics[i]) || a->metric_count != b->metric_count) {
			fail(
				"%s and %s measure different things; record both in the same mode", first->path, other->path);
		}
		if (metrics_differ_in_clock(&a->metrics[i], &b->metrics[i])) {
			bool is_first = a->metrics[i].kind == METRIC_CPU;

			report("%s%s measures CPU time and %s measures wall time, which includes waiting; record both "
				   "with one "
				   "profiler.sample_clock",
				tolerates_clocks ? "warning: " : "", (is_first ? first : other)->path,
				(is_first ? other : first)->path);
			if (!tolerates_clocks) {
				give_up();
			}
		}
	}
}
