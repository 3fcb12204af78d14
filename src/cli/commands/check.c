#include "cli/commands/commands.h"
#include "cli/analysis/check/blame.h"
#include "cli/support/system/child.h"
#include "cli/render/profile_json.h"
#include "cli/support/profile_files.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"
#include "cli/support/terminal.h"

#include <errno.h>
#include <stdlib.h>

#define BOM "\xef\xbb\xbf"
#define LONGEST_PATH_SHOWN 40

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

static void print_path(view *shown, view *baseline, const reading *found, bool json)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	vector path = blame_path(shown, baseline, found);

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
			json_string(slice_of(step));
		} else {
			printf("    %s", i ? "from " : "");
			terminal_text(stdout, slice_of(step));
			putchar('\n');
		}
		free(step);
	}
	vector_free(&path);
}

static void print_judgement(
	view *shown, view *baseline, const rule *checked, const judgement *result, bool json)
{
	static const char *const words[] = {"holds", "broken", "cannot be judged"};

	if (json) {
		printf("\n{\"rule\":");
		json_string(slice_of(checked->text));
		printf(",\"verdict\":\"%s\"", words[result->verdict]);
		if (result->obstacle) {
			printf(",\"reason\":\"%s\",\"path\":[", result->obstacle);
		} else {
			printf(",\"value\":%.17g,\"bound\":%.17g,\"path\":[", result->found.value, result->bound);
		}
	} else {
		printf("%s%s%s: ", result->verdict == HOLDS ? "" : terminal_bold(stdout), words[result->verdict],
			terminal_plain(stdout));
		terminal_text(stdout, slice_of(checked->text));
		if (result->obstacle) {
			printf(": %s\n", result->obstacle);
		} else {
			printf(": it is %s, and the bound %s\n",
				amount_format(result->found.value, result->found.unit).bytes,
				amount_format(result->bound, result->found.unit).bytes);
		}
	}
	if (result->verdict == BROKEN) {
		print_path(shown, checked->relative ? baseline : NULL, &result->found, json);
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
	if (view_note(&shown, NOTE_REGIONS).length) {
		report("warning: regions: %.*s", (int) view_note(&shown, NOTE_REGIONS).length,
			view_note(&shown, NOTE_REGIONS).bytes);
	}
	/* All are judged first, because showing a path may put estimates into the profile. */
	for (uint32_t i = 0; i < texts.count; i++) {
		results[i] = judgement_of(&rules[i], &shown, given->baseline ? &baseline : NULL);
		worst = results[i].verdict > worst ? results[i].verdict : worst;
	}
	printf("%s", given->json ? "{\"rules\":[" : "");
	for (uint32_t i = 0; i < texts.count; i++) {
		printf("%s", given->json && i ? "," : "");
		print_judgement(&shown, &baseline, &rules[i], &results[i], given->json);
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
