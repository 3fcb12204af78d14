#include "cli/analysis/runs/sum.h"

#include "cli/analysis/projection.h"
#include "cli/analysis/repeats.h"
#include "cli/support/messages.h"

#include <stdlib.h>

static uint32_t copy_function(run_sum *self, const view *run, uint32_t function)
{
	symbol_table *symbols = &self->total->loaded.symbols;
	const function_symbol *symbol = view_symbol(run, function);
	symbol_parts parts = symbols_parts(&run->loaded.symbols, function);
	uint32_t id = symbols_add(
		symbols, &parts, symbols_add_file(symbols, view_file(run, function)), symbol->line, symbol->ordinal);

	require_memory(id != SYMBOL_NONE);
	return id;
}

/* By the run's functions, for the caller to free. */
static uint32_t *ids_in_total(run_sum *self, const view *run)
{
	uint32_t *ids = identity_match(&self->functions, run, 0), known_rows = self->ids.count;

	allocated(vector_extend(&self->ids, self->functions.row_count - known_rows));
	for (uint32_t function = 0; function < run->loaded.symbols.functions.count; function++) {
		uint32_t row = ids[function];

		if (row != SYMBOL_NONE && row >= known_rows) {
			VECTOR_ITEMS(&self->ids, uint32_t)
			[row] = run == self->total ? function : copy_function(self, run, function);
		}
		ids[function] = row == SYMBOL_NONE ? row : VECTOR_ITEMS(&self->ids, uint32_t)[row];
	}
	return ids;
}

static void add_within_range(uint64_t *sum, uint64_t amount, uint64_t most, const char *what, const view *run)
{
	if (amount > most - *sum) {
		fail("with %s, the sum of %s is more than a profile can hold", run->path, what);
	}
	*sum += amount;
}

static void count_run(run_sum *self, const view *run)
{
	const profile *source = &run->loaded.profile;
	uint64_t interval_ns = facts_number(&source->facts, FACT_CPU_INTERVAL_NS);

	for (uint32_t i = 0; i < source->metric_count; i++) {
		add_within_range(&self->costs[i], run->totals.sums[i],
			(uint64_t) INT64_MAX / metric_factor(&source->metrics[i]), source->metrics[i].name, run);
	}
	for (uint32_t function = 0; function < run->totals.functions.count; function++) {
		add_within_range(
			&self->calls, totals_function(&run->totals, function)->calls, INT64_MAX, "calls", run);
	}
	add_within_range(&self->count, view_runs(run), INT64_MAX, "runs", run);
	repeats_note(&self->facts, run);
	self->is_incomplete |= facts_have(&source->facts, FACT_INCOMPLETE);
	self->longest_cpu_interval_ns =
		interval_ns > self->longest_cpu_interval_ns ? interval_ns : self->longest_cpu_interval_ns;
}

void sum_start(run_sum *self, view *first)
{
	*self = (run_sum){.total = first, .ids = VECTOR_OF(uint32_t), .facts = FACT_LIST};
	identity_init(&self->functions);
	count_run(self, first);
	free(ids_in_total(self, first));
}

/* The roots become one, and {main} names it better than a made-up {root}, whichever file comes first. */
static void adopt_main(run_sum *self, const view *run)
{
	profile *sum = &self->total->loaded.profile;
	uint32_t root = profile_root(sum), other = profile_root(&run->loaded.profile);

	if (view_symbol(self->total, root)->kind == SYMBOL_ROOT && view_symbol(run, other)->kind == SYMBOL_MAIN) {
		uint32_t adopted = copy_function(self, run, other), count = sum->symbols->functions.count;
		uint32_t *ids = new_array(count, sizeof(*ids));

		for (uint32_t i = 0; i < count; i++) {
			ids[i] = i == root ? adopted : i;
		}
		project_edges_in_place(&sum->pathless, ids);
		call_tree_node(&sum->tree, CALL_TREE_ROOT)->site = call_site_of(adopted, 0);
		VECTOR_ITEMS(&self->ids, uint32_t)[0] = adopted;
		free(ids);
	}
}

void sum_add(run_sum *self, view *run, bool wants_paths)
{
	view *total = self->total;
	profile *sum = &total->loaded.profile, *added = &run->loaded.profile;

	count_run(self, run);
	/* Beside true paths, the edges of a file without any would all end up beneath {shortened}. */
	if (wants_paths && total->loaded.has_paths != run->loaded.has_paths) {
		view_require_paths(run->loaded.has_paths ? total : run);
	}
	if (strcmp(sum->command, added->command) != 0) {
		sum->command = "several commands";
	}
	total->samples += run->samples;
	total->counts_calls &= run->counts_calls;
	total->is_estimate |= run->is_estimate;
	total->loaded.has_paths |= run->loaded.has_paths;
	adopt_main(self, run);

	uint32_t *ids = ids_in_total(self, run);
	free(project(&sum->tree, added, (projection){.functions = ids}));
	project_edges(&sum->pathless, &added->pathless, ids);
	free(ids);
}

/* What the first run says about itself is not true of the sum. */
void sum_finish(run_sum *self)
{
	view *total = self->total;
	fact_list *facts = &total->loaded.profile.facts;
	bool has_samples = facts_have(facts, FACT_SAMPLES);

	facts_free(facts);
	*facts = self->facts;
	facts_free(&total->loaded.labels);
	timeline_free(&total->loaded.profile.timeline);
	total->loaded.profile.peak_node = CALL_TREE_NONE;
	facts_set_number(facts, FACT_RUNS_MERGED, self->count);
	if (has_samples) {
		facts_set_number(facts, FACT_SAMPLES, (uint64_t) total->samples);
	}
	/* Only this tells which clock it was. */
	if (self->longest_cpu_interval_ns) {
		facts_set_number(facts, FACT_CPU_INTERVAL_NS, self->longest_cpu_interval_ns);
	}
	if (!total->counts_calls) {
		facts_set_text(facts, FACT_CALLS_NOT_COUNTED, "not counted");
	}
	if (self->is_incomplete) {
		facts_set_text(facts, FACT_INCOMPLETE, "one of the profiles was not whole");
	}
	if (total->is_estimate || (total->loaded.has_paths && total->loaded.profile.pathless.edges.count)) {
		facts_set_text(facts, FACT_PATHS_INEXACT, "shortened or estimated in some of the profiles");
	}
	identity_free(&self->functions);
	vector_free(&self->ids);
}
