#include "cli/commands/commands.h"

#include "cli/analysis/check/blame.h"
#include "cli/files/runs.h"
#include "cli/render/answers.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"

static rule *parse_rules(vector *texts, const options *given)
{
	for (uint32_t i = 0; i < given->rules.count; i++) {
		arguments_add(texts, allocated(strdup(VECTOR_ITEMS(&given->rules, const char *)[i])));
	}
	for (uint32_t i = 0; i < given->rule_files.count; i++) {
		rule_read_file(texts, VECTOR_ITEMS(&given->rule_files, const char *)[i]);
	}
	if (!texts->count || !given->operand_count) {
		fail("check takes at least one profile and one rule; see php-profiler check --help");
	}

	rule *rules = new_array(texts->count, sizeof(*rules));
	for (uint32_t i = 0; i < texts->count; i++) {
		const char *fault = rule_parse(&rules[i], VECTOR_ITEMS(texts, char *)[i]);

		if (fault) {
			fail("cannot read the rule '%s': %s", rules[i].text, fault);
		}
	}
	return rules;
}

/* A vector of pointers to views. */
static vector open_runs(char *const *paths, int count, const options *given)
{
	vector runs = VECTOR_OF(view *);
	run_list list;
	fact regions;
	view *next;

	if (!count) {
		return runs;
	}
	run_list_init(&list, paths, count, true);
	while (run_list_next(&list, next = new_array(1, sizeof(view)), given)) {
		list_add(&runs, &next);
		if (paths == given->operands &&
			facts_find(&next->loaded.profile.facts, FACT_REGIONS_SURPRISE, &regions)) {
			report("warning: regions: %.*s", (int) regions.text.length, regions.text.bytes);
		}
	}
	free(next);
	return runs;
}

static void close_runs(vector *runs)
{
	while (runs->count) {
		view *last = VECTOR_POP(runs, view *);

		view_close(last);
		free(last);
	}
	vector_free(runs);
}

static int run(const options *given)
{
	vector texts = ARGUMENT_LIST;
	rule *rules = parse_rules(&texts, given);
	judgement *results = new_array(texts.count, sizeof(*results));
	vector runs = open_runs(given->operands, given->operand_count, given);
	vector baselines = open_runs((char *const *) &given->baseline, given->baseline != NULL, given);
	verdict worst = HOLDS;

	/* All are judged first, because finding a path may put estimates into the profile. */
	for (uint32_t i = 0; i < texts.count; i++) {
		results[i] = judgement_of(&rules[i], &runs, &baselines);
		worst = results[i].verdict > worst ? results[i].verdict : worst;
	}
	for (judgement *result = results; result < results + texts.count; result++) {
		if (result->verdict == BROKEN) {
			result->path = blame_path(result->run, result->baseline, &result->found);
		}
	}
	render_check(rules, results, texts.count, runs.count, given);
	for (uint32_t i = 0; i < texts.count; i++) {
		judgement_free(&results[i]);
	}
	close_runs(&baselines);
	close_runs(&runs);
	free(results);
	free(rules);
	profile_files_free(&texts);
	return (int) worst;
}

const command check_command = {
	.name = "check",
	.operands = "FILE|FOLDER...",
	.summary = "Checks a profile against rules, for CI.",
	.details =
		"A rule is calls, time, memory or instructions (inclusive; or self_time and so on) of a NAME,\n"
		"then <, <=, ==, >= or >, then a bound. It exits 0 if all hold, 1 if one is broken, and 2 if one\n"
		"cannot be judged. Of several runs, the median time counts, and the worst of any other figure.\n\n"
		"  php-profiler check FILE --rule 'calls(PDO->query) <= 10' --rule 'time({main}) < 200ms'\n"
		"  php-profiler check FILE --baseline OLD --rule 'instructions(App\\*) <= baseline + 2%'\n",
	.takes = TAKES_RULES | TAKES_JSON,
	.run = run,
};
