#include "tool/commands/commands.h"
#include "tool/analysis/paths.h"
#include "tool/analysis/rule.h"
#include "tool/child.h"
#include "tool/json.h"
#include "tool/profile_files.h"
#include "tool/report.h"
#include "tool/system/libc.h"
#include "tool/terminal.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define BOM "\xef\xbb\xbf"
#define LONGEST_PATH_SHOWN 40
#define ROUNDING_ERROR 1e-15
/* In place of a metric. */
#define CALLS (-1)

/* They are the exit statuses, and the worst one counts. */
typedef enum {
	HOLDS,
	BROKEN,
	UNJUDGED
} verdict;

typedef struct reading {
	int metric;
	unit unit;
	double value;
	double total;
	uint32_t match_count;
	bool *matches;
} reading;

typedef struct judgement {
	verdict verdict;
	/* Why it cannot be judged. */
	const char *obstacle;
	reading found;
	double bound;
} judgement;

static void read_rule_file(vector *rules, const char *path)
{
	FILE *file = fopen(path, "r");
	char *line = NULL;
	size_t capacity = 0;

	if (!file) {
		fail("cannot read %s: %s", path, strerror(errno));
	}
	while (getline(&line, &capacity, file) >= 0) {
		char *start = line + (strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0);

		start += strspn(start, " \t");
		start[strcspn(start, "\r\n")] = '\0';
		if (start[0] && start[0] != '#') {
			arguments_add(rules, allocated(strdup(start)));
		}
	}
	if (ferror(file)) {
		fail("cannot read %s: %s", path, strerror(errno));
	}
	free(line);
	(void) fclose(file);
}

/* Where matching functions call each other, the inner call is part of the outer. Without paths only direct
 * calls can be told. */
static double inclusive_of_matches(const view *shown, const reading *found)
{
	const profile *source = &shown->loaded.profile;
	double sum = 0;

	if (found->match_count > 1 && !source->pathless.edges.count) {
		bool *within = allocated(calloc(source->tree.nodes.count, sizeof(*within)));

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

	*found = (reading){.metric = of_calls ? CALLS : measure_find(&shown->loaded.profile, checked->subject)};
	found->match_count = view_match(shown, checked->pattern, &found->matches);
	if (shown->loaded.cut_off || view_note(shown, NOTE_INCOMPLETE).length) {
		return "the profile is not whole";
	}
	if (of_calls ? !shown->counts_calls : found->metric < 0) {
		return of_calls ? "the profile is sampled, and has no counts of calls"
						: "the profile does not measure that";
	}

	measure kind =
		of_calls ? (measure){.factor = 1} : measure_of(&shown->loaded.profile.metrics[found->metric]);
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		double value = (double) (of_calls ? totals_function(&shown->totals, function)->calls
										  : totals_self(&shown->totals, function)[found->metric]);

		found->total += value * kind.factor;
		found->value += found->matches[function] ? value * kind.factor : 0;
	}
	if (!of_calls && !checked->self_only) {
		found->value = inclusive_of_matches(shown, found) * kind.factor;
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

static judgement judge(const rule *checked, const view *shown, const view *baseline)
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

/* The path on which the matching functions cost most, as a vector of nodes from the innermost. */
static vector worst_path(view *shown, const reading *found)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector path = VECTOR_OF(uint32_t);
	uint32_t worst = CALL_TREE_NONE;
	uint64_t worst_cost = 0;

	view_require_paths(shown);

	uint64_t *inclusive = found->metric == CALLS
		? NULL
		: paths_inclusive_costs(&shown->loaded.profile, (uint32_t) found->metric);
	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		uint32_t function = call_site_function(call_tree_node(tree, i)->site);
		uint64_t cost = inclusive ? inclusive[i] : call_tree_node(tree, i)->calls;

		if (function != SYMBOL_NONE && found->matches[function] &&
			(worst == CALL_TREE_NONE || cost > worst_cost)) {
			worst = i;
			worst_cost = cost;
		}
	}
	for (; worst != CALL_TREE_NONE;
		 worst = worst == CALL_TREE_ROOT ? CALL_TREE_NONE : call_tree_node(tree, worst)->parent) {
		require_memory(vector_append(&path, &worst, 1));
	}
	free(inclusive);
	return path;
}

static void print_path(view *shown, const reading *found, bool json)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector path = worst_path(shown, found);

	if (!json && path.count) {
		printf("  Mostly on this path%s:\n", shown->is_estimate ? " (estimated)" : "");
	}
	for (uint32_t i = 0; i < path.count && i < LONGEST_PATH_SHOWN; i++) {
		const call_node *node = call_tree_node(tree, VECTOR_ITEMS(&path, uint32_t)[i]);
		uint32_t line =
			i ? call_site_line(call_tree_node(tree, VECTOR_ITEMS(&path, uint32_t)[i - 1])->site) : 0;
		const char *name = view_name(shown, call_site_function(node->site)).bytes;
		char *step = line
			? formatted("%s at %s:%u", name, view_file(shown, call_site_function(node->site)).bytes, line)
			: formatted("%s", name);

		if (json) {
			printf("%s", i ? "," : "");
			json_string(span_of(step));
		} else {
			printf("    %s", i ? "from " : "");
			terminal_text(stdout, span_of(step));
			putchar('\n');
		}
		free(step);
	}
	vector_free(&path);
}

static void print_judgement(view *shown, const rule *checked, const judgement *result, bool json)
{
	static const char *const words[] = {"holds", "broken", "cannot be judged"};

	if (json) {
		printf("\n{\"rule\":");
		json_string(span_of(checked->text));
		printf(",\"verdict\":\"%s\"", words[result->verdict]);
		if (result->obstacle) {
			printf(",\"reason\":\"%s\",\"path\":[", result->obstacle);
		} else {
			printf(",\"value\":%.17g,\"bound\":%.17g,\"path\":[", result->found.value, result->bound);
		}
	} else {
		printf("%s%s%s: ", result->verdict == HOLDS ? "" : terminal_bold(stdout), words[result->verdict],
			terminal_plain(stdout));
		terminal_text(stdout, span_of(checked->text));
		if (result->obstacle) {
			printf(": %s\n", result->obstacle);
		} else {
			printf(": it is %s, and the bound %s\n",
				amount_format(result->found.value, result->found.unit).bytes,
				amount_format(result->bound, result->found.unit).bytes);
		}
	}
	if (result->verdict == BROKEN) {
		print_path(shown, &result->found, json);
	}
	printf("%s", json ? "]}" : "");
}

static rule *parse_rules(vector *texts, const options *given)
{
	for (uint32_t i = 0; i < given->rules.count; i++) {
		arguments_add(texts, allocated(strdup(VECTOR_ITEMS(&given->rules, const char *)[i])));
	}
	for (uint32_t i = 0; i < given->rule_files.count; i++) {
		read_rule_file(texts, VECTOR_ITEMS(&given->rule_files, const char *)[i]);
	}
	if (!texts->count || given->operand_count != 1) {
		fail("check takes one profile and at least one rule; see php-profiler check --help");
	}

	rule *rules = allocated(calloc(texts->count, sizeof(*rules)));
	for (uint32_t i = 0; i < texts->count; i++) {
		const char *fault = rule_parse(&rules[i], VECTOR_ITEMS(texts, char *)[i]);

		if (fault) {
			fail("cannot read the rule '%s': %s", rules[i].text, fault);
		}
	}
	return rules;
}

static int run(const options *given)
{
	vector texts = ARGUMENT_LIST;
	rule *rules = parse_rules(&texts, given);
	judgement *results = allocated(calloc(texts.count, sizeof(*results)));
	verdict worst = HOLDS;
	view shown, baseline;

	view_open(&shown, given->operands[0], given);
	if (given->baseline) {
		view_open(&baseline, given->baseline, given);
	}
	/* All are judged first, because showing a path may put estimates into the profile. */
	for (uint32_t i = 0; i < texts.count; i++) {
		results[i] = judge(&rules[i], &shown, given->baseline ? &baseline : NULL);
		worst = results[i].verdict > worst ? results[i].verdict : worst;
	}
	printf("%s", given->json ? "{\"rules\":[" : "");
	for (uint32_t i = 0; i < texts.count; i++) {
		printf("%s", given->json && i ? "," : "");
		print_judgement(&shown, &rules[i], &results[i], given->json);
		free(results[i].found.matches);
	}
	printf("%s", given->json ? "\n]}\n" : "");
	if (given->baseline) {
		view_close(&baseline);
	}
	view_close(&shown);
	free(results);
	free(rules);
	profile_files_free(&texts);
	return (int) worst;
}

const command check_command = {
	.name = "check",
	.operands = "FILE",
	.summary = "Checks a profile against rules, for CI.",
	.details =
		"A rule is calls, time, memory or instructions (inclusive; or self_time and so on) of a NAME,\n"
		"then <, <=, ==, >= or >, then a bound. It exits 0 if all hold, 1 if one is broken, and 2 if one\n"
		"cannot be judged.\n\n"
		"  php-profiler check FILE --rule 'calls(PDO->query) <= 10' --rule 'time({main}) < 200ms'\n"
		"  php-profiler check FILE --baseline OLD --rule 'instructions(App\\*) <= baseline + 2%'\n",
	.takes = TAKES_RULES | TAKES_JSON,
	.run = run,
};
