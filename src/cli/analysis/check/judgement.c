#include "cli/analysis/check/judgement.h"

#include "cli/analysis/ranking.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

#define ROUNDING_ERROR 1e-15

static const char MIXED_CLOCKS[] = "some of the profiles measure CPU time, and others wall time";

/* Where matching functions call each other, the inner call is part of the outer. Without paths only direct
 * calls can be told. */
static double inclusive_of_matches(const view *shown, const reading *found)
{
	const profile *source = &shown->loaded.profile;
	double sum = 0;

	if (found->match_count > 1 && !source->pathless.edges.count) {
		bool *within = new_array(source->tree.nodes.count, sizeof(*within));

		for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
			const call_node *node = call_tree_node(&source->tree, i);

			within[i] = within[node->parent] ||
				(call_site_function(node->site) != SYMBOL_NONE &&
					found->matches[call_site_function(node->site)]);
			sum += within[i] ? (double) profile_raw_cost(source, i, (uint32_t) found->metric) : 0;
		}
		free(within);
		return sum;
	}
	for (uint32_t i = 0; i < shown->totals.graph.edges.count; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, i);
		uint32_t callee = call_site_function(edge->site);

		if (callee != SYMBOL_NONE && found->matches[callee] &&
			(edge->caller == SYMBOL_NONE || !found->matches[edge->caller])) {
			sum += (double) call_edge_inclusive(&shown->totals.graph, edge)[found->metric];
		}
	}
	return fmin(sum, (double) shown->totals.sums[found->metric]);
}

/* Returns NULL, or why the rule cannot be judged on this profile. */
static const char *take_reading(reading *found, const view *shown, const rule *checked)
{
	bool of_calls = strcmp(checked->subject, "calls") == 0;

	*found = (reading){.metric = of_calls ? CALLS : metric_find(&shown->loaded.profile, checked->subject)};
	found->match_count = view_match(shown, checked->pattern, &found->matches);
	if (facts_have(&shown->loaded.profile.facts, FACT_INCOMPLETE)) {
		return "the profile is not whole";
	}
	if (of_calls ? !shown->counts_calls : found->metric < 0) {
		return of_calls ? "the profile is sampled, and has no counts of calls"
						: "the profile does not measure that";
	}

	metric kind = of_calls ? metric_of(METRIC_FOREIGN) : shown->loaded.profile.metrics[found->metric];
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		double value = (double) (of_calls ? totals_function(&shown->totals, function)->calls
										  : totals_self(&shown->totals, function)[found->metric]);

		found->total += value * metric_factor(&kind);
		found->value += found->matches[function] ? value * metric_factor(&kind) : 0;
	}
	if (!of_calls && !checked->self_only) {
		found->value = inclusive_of_matches(shown, found) * metric_factor(&kind);
	}
	found->unit = kind.unit;
	found->is_noisy = kind.unit == UNIT_NS || kind.is_sampled;
	return NULL;
}

static view *run_at(const vector *runs, uint32_t number)
{
	return VECTOR_ITEMS(runs, view *)[number];
}

/* What is known of a rule's subject in several runs. */
typedef struct survey {
	/* Of `ranked`, by their values. */
	vector order;
	double median;
	bool has_match;
	const char *obstacle;
} survey;

static survey take_readings(const vector *runs, const rule *checked, const metric **clock)
{
	survey all = {.order = VECTOR_OF(ranked)};

	for (uint32_t i = 0; i < runs->count; i++) {
		const metric *metrics = run_at(runs, i)->loaded.profile.metrics;
		reading found;
		const char *obstacle = take_reading(&found, run_at(runs, i), checked);

		if (!obstacle && found.unit == UNIT_NS) {
			*clock = *clock ? *clock : &metrics[found.metric];
			obstacle = metrics_differ_in_clock(*clock, &metrics[found.metric]) ? MIXED_CLOCKS : NULL;
		}
		all.obstacle = all.obstacle ? all.obstacle : obstacle;
		all.has_match |= found.match_count;
		ranked_add(&all.order, found.value, i);
		free(found.matches);
	}
	ranked_sort(&all.order);
	if (runs->count) {
		const ranked *order = VECTOR_ITEMS(&all.order, ranked);

		all.median = (order[(runs->count - 1) / 2].cost + order[runs->count / 2].cost) / 2;
	}
	return all;
}

static const char *find_bound(judgement *result, const rule *checked, const survey *before)
{
	bool in_percent = strcmp(checked->unit_name, "%") == 0;
	double factor = checked->number == 0 && !checked->unit_name[0]
		? 1
		: unit_factor(checked->unit_name, result->found.unit);
	double base = checked->relative ? before->median : 0;

	if (!in_percent && factor == 0) {
		return result->found.unit == UNIT_NS   ? "its unit must be ns, us, ms, s or %"
			: result->found.unit == UNIT_BYTES ? "its unit must be B, KB, MB, GB or %"
											   : "its unit must be none, K, M, G or %";
	}
	if (checked->relative && (!before->has_match || before->obstacle)) {
		return !before->order.count            ? "it needs --baseline FILE"
			: before->obstacle == MIXED_CLOCKS ? MIXED_CLOCKS
			: before->obstacle                 ? "the baseline is not whole, or does not measure that"
											   : "no function in the baseline matches the name";
	}
	result->bound = base +
		(in_percent ? (checked->relative ? base : result->found.total) * checked->number / 100
					: checked->number * factor);

	/* 2.01K is not quite 2,010 in binary, which would break == and <=. */
	if (fabs(result->bound - round(result->bound)) <= ROUNDING_ERROR * fabs(result->bound)) {
		result->bound = round(result->bound);
	}
	return NULL;
}

static void read_run(
	judgement *result, const rule *checked, const vector *runs, const survey *now, uint32_t place)
{
	free(result->found.matches);
	result->run = run_at(runs, ranked_number(&now->order, place));
	take_reading(&result->found, result->run, checked);
}

judgement judgement_of(const rule *checked, const vector *runs, const vector *baselines)
{
	const metric *clock = NULL;
	survey now = take_readings(runs, checked, &clock), before = take_readings(baselines, checked, &clock);
	judgement result = {0};

	read_run(&result, checked, runs, &now, (runs->count - 1) / 2);
	result.obstacle = now.obstacle ? now.obstacle : find_bound(&result, checked, &before);
	if (checked->relative && baselines->count) {
		result.baseline = run_at(baselines, ranked_number(&before.order, baselines->count / 2));
	}
	if (result.found.is_noisy) {
		result.found.value = now.median;
	} else if (!result.obstacle) {
		bool highest_is_worst = !rule_holds(checked, VECTOR_ITEMS(&now.order, ranked)->cost, result.bound) ||
			checked->holds_below;

		read_run(
			&result, checked, runs, &now, highest_is_worst && !checked->holds_above ? 0 : runs->count - 1);
	}

	/* A misspelt or renamed function must not pass. */
	bool expects_zero = !checked->relative && (checked->number == 0 || checked->unit_name[0] != '%') &&
		rule_holds(checked, 0, result.bound) && !rule_holds(checked, 1, result.bound);
	if (!result.obstacle && !now.has_match) {
		result.obstacle = expects_zero ? NULL : "no function matches the name";
		result.suggestion = view_suggest(result.run, checked->pattern);
	}
	result.verdict = result.obstacle                            ? UNJUDGED
		: rule_holds(checked, result.found.value, result.bound) ? HOLDS
																: BROKEN;
	vector_free(&now.order);
	vector_free(&before.order);
	return result;
}

void judgement_free(judgement *self)
{
	free(self->found.matches);
	free(self->suggestion);
	vector_free(&self->path);
}
