#include "cli/commands/commands.h"
#include "cli/analysis/paths.h"
#include "cli/support/system/child.h"
#include "cli/support/profile_files.h"
#include "cli/support/messages.h"
#include "cli/analysis/view.h"

#include <stdlib.h>

typedef struct merger {
	/* The first profile takes in the others. */
	view sum;
	double samples;
	bool incomplete;
} merger;

static uint32_t *map_functions(view *sum, const view *added)
{
	const symbol_table *symbols = &added->loaded.symbols;
	uint32_t *ids = allocated(calloc(symbols->functions.count, sizeof(*ids)));

	for (uint32_t i = 0; i < symbols->functions.count; i++) {
		const function_symbol *symbol = symbols_function(symbols, i);
		uint32_t file = symbols_add_file(&sum->loaded.symbols, view_file(added, i));

		ids[i] = i == view_root(added) ? view_root(sum)
									   : symbols_add_function(&sum->loaded.symbols, view_name(added, i), file,
											 symbol->line, symbol->ordinal);
		require_memory(ids[i] != SYMBOL_NONE);
	}
	return ids;
}

static uint32_t mapped(const uint32_t *ids, uint32_t function)
{
	return function == SYMBOL_NONE ? function : ids[function];
}

static call_site mapped_site(const uint32_t *ids, call_site site)
{
	return call_site_of(mapped(ids, call_site_function(site)), call_site_line(site));
}

static void add_costs(profile *sum, const profile *added, const uint32_t *ids)
{
	for (uint32_t i = 0; i < added->tree.nodes.count; i++) {
		call_node *node = call_tree_node(&added->tree, i);

		node->scratch = i == CALL_TREE_ROOT
			? i
			: paths_child(&sum->tree, call_tree_node(&added->tree, node->parent)->scratch,
				  mapped_site(ids, node->site));
		call_tree_node(&sum->tree, node->scratch)->calls += node->calls;
		for (uint32_t cost = 0; cost < sum->metric_count; cost++) {
			call_tree_node(&sum->tree, node->scratch)->costs[cost] += node->costs[cost];
		}
	}
	/* This spoils the index of `added`, which is not used again. */
	for (uint32_t i = 0; i < added->pathless.edges.count; i++) {
		call_edge *edge = call_graph_edge(&added->pathless, i);

		edge->caller = mapped(ids, edge->caller);
		edge->site = mapped_site(ids, edge->site);
	}
	require_memory(call_graph_merge(&sum->pathless, &added->pathless));
}

static void add_file(merger *self, const char *path, const options *given, bool wants_paths)
{
	view added;

	view_open(&added, path, given);
	view_require_same_metrics(&self->sum, &added);
	/* Beside true paths, the edges of a file without any would all end up beneath {shortened}. */
	if (wants_paths && self->sum.loaded.has_paths != added.loaded.has_paths) {
		view_require_paths(added.loaded.has_paths ? &self->sum : &added);
	}
	if (strcmp(self->sum.loaded.profile.command, added.loaded.profile.command) != 0) {
		self->sum.loaded.profile.command = "several commands";
	}
	self->samples += added.samples;
	self->sum.counts_calls &= added.counts_calls;
	self->sum.is_estimate |= added.is_estimate;
	self->incomplete |= view_note(&added, NOTE_INCOMPLETE).length != 0;
	self->sum.loaded.has_paths |= added.loaded.has_paths;

	uint32_t *ids = map_functions(&self->sum, &added);
	add_costs(&self->sum.loaded.profile, &added.loaded.profile, ids);
	free(ids);
	view_close(&added);
}

/* What the first profile says about its own run is not true of the sum. */
static void describe(merger *self, uint32_t count)
{
	profile *sum = &self->sum.loaded.profile;
	char *merged = formatted("%u profiles", count), *samples = formatted("%.0f", self->samples);
	bool is_sampled = view_note(&self->sum, NOTE_SAMPLES).length;

	facts_free(&sum->notes);
	facts_free(&self->sum.loaded.labels);
	profile_note(sum, "Merged", merged);
	if (is_sampled) {
		profile_note(sum, NOTE_SAMPLES, samples);
	}
	if (!self->sum.counts_calls) {
		facts_set_text(&sum->facts, FACT_CALLS_NOT_COUNTED, "not counted");
	}
	if (self->incomplete) {
		facts_set_text(&sum->facts, FACT_INCOMPLETE, "one of the profiles was not whole");
	}
	if (self->sum.is_estimate || (self->sum.loaded.has_paths && sum->pathless.edges.count)) {
		facts_set_text(&sum->facts, FACT_PATHS_INEXACT, "shortened or estimated in some of the profiles");
	}
	free(merged);
	free(samples);
}

static int run(const options *given)
{
	vector paths = ARGUMENT_LIST;
	merger self;

	for (int i = 0; i < given->operand_count; i++) {
		profile_files_expand(&paths, given->operands[i]);
	}
	if (!paths.count) {
		fail("merge takes profiles, or folders of them");
	}
	view_open(&self.sum, VECTOR_ITEMS(&paths, char *)[0], given);
	self.samples = self.sum.samples;
	self.incomplete = view_note(&self.sum, NOTE_INCOMPLETE).length;

	const profile_format *format = profile_files_format(
		given->format, given->output, self.sum.loaded.has_paths ? "pprof" : "cachegrind");
	for (uint32_t i = 1; i < paths.count; i++) {
		add_file(&self, VECTOR_ITEMS(&paths, char *)[i], given, format->has_paths);
	}
	describe(&self, paths.count);
	profile_files_write(&self.sum.loaded, format, given->output);
	view_close(&self.sum);
	profile_files_free(&paths);
	return EXIT_SUCCESS;
}

const command merge_command = {
	.name = "merge",
	.operands = "FILE|FOLDER...",
	.summary = "Adds profiles up into one.",
	.details = "The output is pprof if the first profile has call paths, and otherwise cachegrind.\n\n"
			   "  php-profiler merge /var/log/php/profiles -o today\n",
	.takes = TAKES_OUTPUT,
	.run = run,
};
