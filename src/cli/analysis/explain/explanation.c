#include "cli/analysis/explain/explanation.h"

#include "cli/analysis/explain/inquiry.h"

#include <math.h>
#include <stdlib.h>

static int find_time(const profile *source)
{
	for (uint32_t i = 0; i < source->metric_count; i++) {
		if (source->metrics[i].unit == UNIT_NS && source->metrics[i].kind != METRIC_OFF_CPU &&
			source->metrics[i].kind != METRIC_ON_CPU) {
			return (int) i;
		}
	}
	return -1;
}

bool explanation_is_possible(const view *shown)
{
	return find_time(&shown->loaded.profile) >= 0;
}

static void add_cpu_time(explanation *self, const view *shown)
{
	const profile *source = &shown->loaded.profile;
	int cpu = view_metric(shown)->kind == METRIC_CPU ? (int) shown->metric
													 : profile_find_metric(source, METRIC_ON_CPU);
	uint64_t wall_ns = facts_number(&source->facts, FACT_WALL_NS),
			 cpu_ns = facts_number(&source->facts, FACT_CPU_NS);

	if (cpu >= 0) {
		self->has_cpu = true;
		self->cpu_ns = shown->totals.sums[cpu] * METRIC_TIME_UNIT_NS;
	} else if (wall_ns && facts_have(&source->facts, FACT_CPU_NS) &&
		shown->totals.sums[0] == shown->total_as_read) {
		/* Both facts include our overhead, which the total does not. Their difference is free of it. */
		uint64_t wait_ns = wall_ns > cpu_ns ? wall_ns - cpu_ns : 0;

		self->has_cpu = true;
		self->cpu_ns = self->wall_ns > wait_ns ? self->wall_ns - wait_ns : 0;
	}
}

static void add_layers(inquiry *asked)
{
	explanation *self = asked->answer;
	double late_ns = 0;
	uint64_t collections = 0;

	EACH_SPOT(one, asked)
	{
		bool counts_all = one->layer == LAYER_FILES || one->layer >= LAYER_SLEEP;

		self->layers[one->layer].time_ns += one->time_ns;
		self->layers[one->layer].calls +=
			asked->shown->counts_calls && (counts_all || spot_sends(&asked->spots, one)) ? one->calls : 0;
		collections += view_symbol(asked->shown, one->function)->kind == SYMBOL_GC ? one->calls : 0;
		late_ns += fmin(one->late_share, 1) * (double) one->time_ns;
	}
	/* A run that the program asks for has two frames. */
	if (collections && asked->shown->counts_calls) {
		self->layers[LAYER_GC].calls = collections;
	}
	self->after_response_ns = (uint64_t) late_ns;
}

static void add_peak(explanation *self, const spot_list *spots)
{
	const profile *source = &spots->shown->loaded.profile;
	uint32_t node = source->peak_node;

	self->peak_bytes = facts_number(&source->facts, FACT_PEAK_BYTES);
	if (!self->peak_bytes || node == CALL_TREE_NONE) {
		return;
	}
	for (uint32_t line = 0;; node = call_tree_node(&source->tree, node)->parent) {
		uint32_t function = call_tree_function(&source->tree, node);

		self->peak_function = self->peak_function == SYMBOL_NONE ? function : self->peak_function;
		if (function != SYMBOL_NONE && !view_is_internal(spots->shown, function)) {
			const function_symbol *symbol = view_symbol(spots->shown, function);
			bool is_own = spots->is_own[function];

			if (is_own || self->peak_place.function == SYMBOL_NONE) {
				self->peak_place = (code_place){function, line ? line : symbol->line, is_own, false};
			}
			/* A line that only loads a framework leads to everything. */
			if (is_own || symbol->kind == SYMBOL_INCLUDE) {
				return;
			}
		}
		if (node == CALL_TREE_ROOT) {
			return;
		}
		line = call_site_line(call_tree_node(&source->tree, node)->site);
	}
}

static void add_caveat(explanation *self, bool applies, const char *words)
{
	if (applies) {
		list_add(&self->caveats, &words);
	}
}

static void add_caveats(const inquiry *asked)
{
	explanation *self = asked->answer;
	const spot_list *spots = &asked->spots;
	const view *shown = spots->shown;
	bool lacks_labels = false, is_estimate = false;

	for (uint32_t i = 0; i < self->findings.count; i++) {
		const finding *found = vector_at(&self->findings, i);

		if (found->culprit != SYMBOL_NONE) {
			symbol_parts parts = symbols_parts(&shown->loaded.symbols, found->culprit);

			lacks_labels |=
				built_in_role_of(&parts) != ROLE_NONE && !parts.detail.length && found->layer != LAYER_FILES;
		}
		is_estimate |=
			found->place.is_estimate || (found->place.function != SYMBOL_NONE && !found->place.is_own);
	}
	add_caveat(self, view_metric(shown)->kind == METRIC_CPU,
		"This was sampled by the CPU clock, so it shows no waiting. profiler.sample_clock=wall does.");
	add_caveat(self, !shown->counts_calls && self->findings.count,
		"Calls were not counted, so a loop can look like one slow call. profiler.mode=profile counts them.");
	add_caveat(self, shown->samples > 0 && self->findings.count,
		"Sampling counts compiling and the collector's runs as php.");
	add_caveat(self, lacks_labels,
		"To see which query, host, key or program, record with profiler.details=everything.");
	add_caveat(self, is_estimate && !spots->has_paths,
		shown->loaded.has_paths && !shown->is_estimate
			? "The profile was shortened, so lines are inferred. A higher profiler.path_memory keeps the "
			  "paths."
			: "The file has no call paths, so lines are inferred. profiler.format=phpprof keeps them.");
	add_caveat(self, asked->is_xdebugs,
		"Xdebug counts compiling, the collector's runs and its own overhead as php.");
}

static int by_time_at_stake(const void *first, const void *second)
{
	const finding *a = first, *b = second;
	uint64_t a_ns = a->time_ns - a->after_response_ns, b_ns = b->time_ns - b->after_response_ns;

	return a_ns != b_ns                  ? (a_ns < b_ns) - (a_ns > b_ns)
		: a->time_ns != b->time_ns       ? (a->time_ns < b->time_ns) - (a->time_ns > b->time_ns)
		: a->place.line != b->place.line ? (a->place.line > b->place.line) - (a->place.line < b->place.line)
										 : strcmp(a->evidence, b->evidence);
}

#define APPLY_RULE(name) rule_##name(&asked);

explanation explanation_by_metric(const view *shown)
{
	explanation self = {.metric = shown->metric,
		.total_ns = view_total(shown) * METRIC_TIME_UNIT_NS,
		.wall_ns = shown->totals.sums[find_time(&shown->loaded.profile)] * METRIC_TIME_UNIT_NS,
		.peak_function = SYMBOL_NONE,
		.peak_place = NO_PLACE,
		.findings = VECTOR_OF(finding),
		.caveats = VECTOR_OF(const char *)};
	inquiry asked = {.shown = shown, .spots = spots_of(shown), .answer = &self, .base_ns = self.total_ns};

	asked.is_xdebugs = slice_starts_with(slice_of(shown->loaded.profile.creator), "xdebug");
	asked.next = new_array(asked.spots.count, sizeof(*asked.next));
	add_cpu_time(&self, shown);
	add_layers(&asked);
	add_peak(&self, &asked.spots);
	RULES(APPLY_RULE)
	if (self.findings.count) {
		qsort(self.findings.items, self.findings.count, sizeof(finding), by_time_at_stake);
	}
	add_caveats(&asked);
	free(asked.next);
	spots_free(&asked.spots);
	return self;
}

explanation explanation_of(const view *shown)
{
	/* It only reads, so it can share all with the original. */
	view by_time = *shown;

	by_time.metric = (uint32_t) find_time(&shown->loaded.profile);
	return explanation_by_metric(&by_time);
}

void explanation_free(explanation *self)
{
	for (uint32_t i = 0; i < self->findings.count; i++) {
		free(VECTOR_ITEMS(&self->findings, finding)[i].text);
		free(VECTOR_ITEMS(&self->findings, finding)[i].evidence);
	}
	vector_free(&self->findings);
	vector_free(&self->caveats);
}
