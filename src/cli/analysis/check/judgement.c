#include "cli/analysis/check/judgement.h"

#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

#define ROUNDING_ERROR 1e-15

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
	return NULL;
}

static const char *find_bound(judgement *result, const rule *checked, const view *baseline)
{
	bool in_percent = strcmp(checked->unit_name, "%") == 0;
	double factor = checked->number == 0 && !checked->unit_name[0]
		? 1
		: unit_factor(checked->unit_name, result->found.unit);
	reading before = {0};

	if (!in_percent && factor == 0) {
		return result->found.unit == UNIT_NS   ? "its unit must be ns, us, ms, s or %"
			: result->found.unit == UNIT_BYTES ? "its unit must be B, KB, MB, GB or %"
											   : "its unit must be none, K, M, G or %";
	}
	if (checked->relative) {
		if (!baseline) {
			return "it needs --baseline FILE";
		}

		const char *obstacle = take_reading(&before, baseline, checked);
		free(before.matches);
		if (obstacle || !before.match_count) {
			return obstacle ? "the baseline is not whole, or does not measure that"
							: "no function in the baseline matches the name";
		}
	}
	result->bound = before.value +
		(in_percent ? (checked->relative ? before.value : result->found.total) * checked->number / 100
					: checked->number * factor);

	/* 2.01K is not quite 2,010 in binary, which would break == and <=. */
	if (fabs(result->bound - round(result->bound)) <= ROUNDING_ERROR * fabs(result->bound)) {
		result->bound = round(result->bound);
	}
	return NULL;
}

judgement judgement_of(const rule *checked, const view *shown, const view *baseline)
{
	judgement result = {0};

	result.obstacle = take_reading(&result.found, shown, checked);
	result.obstacle = result.obstacle ? result.obstacle : find_bound(&result, checked, baseline);

	/* A misspelt or renamed function must not pass. */
	bool expects_zero = !checked->relative && (checked->number == 0 || checked->unit_name[0] != '%') &&
		rule_holds(checked, 0, result.bound) && !rule_holds(checked, 1, result.bound);
	if (!result.obstacle && !result.found.match_count && !expects_zero) {
		result.obstacle = "no function matches the name";
	}
	result.verdict = result.obstacle                            ? UNJUDGED
		: rule_holds(checked, result.found.value, result.bound) ? HOLDS
																: BROKEN;
	return result;
}
