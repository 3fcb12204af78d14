#include "cli/commands/commands.h"

#include "cli/analysis/check/blame.h"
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
	if (!texts->count || given->operand_count != 1) {
		fail("check takes one profile and at least one rule; see php-profiler check --help");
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

static int run(const options *given)
{
	vector texts = ARGUMENT_LIST;
	rule *rules = parse_rules(&texts, given);
	judgement *results = new_array(texts.count, sizeof(*results));
	verdict worst = HOLDS;
	view shown, baseline;
	fact regions;

	view_open(&shown, given->operands[0], given);
	if (given->baseline) {
		view_open(&baseline, given->baseline, given);
	}
	if (facts_find(&shown.loaded.profile.facts, FACT_REGIONS_SURPRISE, &regions)) {
		report("warning: regions: %.*s", (int) regions.text.length, regions.text.bytes);
	}
	/* All are judged first, because finding a path may put estimates into the profile. */
	for (uint32_t i = 0; i < texts.count; i++) {
		results[i] = judgement_of(&rules[i], &shown, given->baseline ? &baseline : NULL);
		worst = results[i].verdict > worst ? results[i].verdict : worst;
	}
	for (uint32_t i = 0; i < texts.count; i++) {
		if (results[i].verdict == BROKEN) {
			results[i].path = blame_path(&shown, rules[i].relative ? &baseline : NULL, &results[i].found);
		}
	}
	render_check(&shown, rules, results, texts.count, given);
	for (uint32_t i = 0; i < texts.count; i++) {
		free(results[i].found.matches);
		vector_free(&results[i].path);
	}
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
