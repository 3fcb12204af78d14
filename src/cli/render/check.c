#include "cli/render/answers.h"

#include "cli/render/profile_json.h"
#include "cli/support/messages.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

#define LONGEST_PATH_SHOWN 40

static const char *const verdicts[] = {
	[HOLDS] = "holds", [BROKEN] = "broken", [UNJUDGED] = "cannot be judged"};

/* For the caller to free. NULL past the end. */
static char *step_of(const view *shown, const vector *path, uint32_t index)
{
	const call_tree *tree = &shown->loaded.profile.tree;
	const uint32_t *nodes = VECTOR_ITEMS(path, uint32_t);

	if (index >= path->count || index == LONGEST_PATH_SHOWN) {
		return NULL;
	}

	uint32_t function = call_tree_function(tree, nodes[index]);
	uint32_t line = index ? call_site_line(call_tree_node(tree, nodes[index - 1])->site) : 0;
	return line
		? formatted("%s at %s:%u", view_name(shown, function).bytes, view_file(shown, function).bytes, line)
		: formatted("%s", view_name(shown, function).bytes);
}

static void print_judgement(const rule *checked, const judgement *result, uint32_t runs)
{
	const view *shown = result->run;
	char *step;

	printf("%s%s%s: ", result->verdict == HOLDS ? "" : terminal_bold(stdout), verdicts[result->verdict],
		terminal_plain(stdout));
	terminal_text(stdout, slice_of(checked->text));
	if (result->obstacle) {
		printf(": %s", result->obstacle);
	} else {
		printf(": it is %s, and the bound %s", amount_format(result->found.value, result->found.unit).bytes,
			amount_format(result->bound, result->found.unit).bytes);
	}
	if (!result->obstacle && runs > 1) {
		printf(" (the %s of %u runs)", result->found.is_noisy ? "median" : "worst", runs);
	}
	if (result->suggestion && result->suggestion[0]) {
		printf("%s", result->obstacle ? "" : "; no function matches the name");
		terminal_text(stdout, slice_of(result->suggestion));
	}
	putchar('\n');
	if (result->path.count) {
		printf("  Mostly on this path%s:\n", shown->is_estimate ? " (estimated)" : "");
	}
	for (uint32_t i = 0; (step = step_of(shown, &result->path, i)); i++) {
		printf("    %s", i ? "from " : "");
		terminal_text(stdout, slice_of(step));
		putchar('\n');
		free(step);
	}
}

static void write_judgement(json *out, const rule *checked, const judgement *result)
{
	const view *shown = result->run;
	char *step;

	json_open_row(out);
	json_text(out, "rule", checked->text);
	json_text(out, "verdict", verdicts[result->verdict]);
	if (result->obstacle) {
		json_text(out, "reason", result->obstacle);
	} else {
		json_real(out, "value", result->found.value);
		json_real(out, "bound", result->bound);
	}
	if (result->suggestion && result->suggestion[0]) {
		json_text(out, "suggestion", result->suggestion + strlen("; "));
	}
	json_open_array(out, "path");
	for (uint32_t i = 0; (step = step_of(shown, &result->path, i)); i++) {
		json_text(out, NULL, step);
		free(step);
	}
	json_close_array(out);
	json_close_object(out);
}

void render_check(
	const rule *rules, const judgement *results, uint32_t count, uint32_t runs, const options *given)
{
	if (!given->json) {
		for (uint32_t i = 0; i < count; i++) {
			print_judgement(&rules[i], &results[i], runs);
		}
		return;
	}

	json *out = answer_open(NULL);
	json_number(out, "runs", runs);
	json_open_array(out, "rules");
	for (uint32_t i = 0; i < count; i++) {
		write_judgement(out, &rules[i], &results[i]);
	}
	json_close_rows(out);
	answer_close();
}
