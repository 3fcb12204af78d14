#include "cli/commands/commands.h"

#include "cli/render/explain/json.h"
#include "cli/render/explain/markdown.h"
#include "cli/render/explain/text.h"
#include "cli/render/listing.h"
#include "cli/render/profile_json.h"

static void render(const view *shown, explanation *answer, const options *given)
{
	size_t limit = options_limit(given, given->markdown ? 0 : EXPLANATION_FINDINGS_ON_A_SCREEN);

	if (given->json) {
		explanation shortened = *answer;

		shortened.findings.count = limit < answer->findings.count ? (uint32_t) limit : answer->findings.count;
		explanation_json(answer_open(shown), shown, &shortened);
		answer_close();
	} else if (given->markdown) {
		explanation_markdown(shown, answer, limit);
	} else {
		listing_subject(stdout, shown);
		explanation_print(stdout, shown, answer, limit);
	}
}

static int run(const options *given)
{
	view shown;

	if (given->operand_count > 1) {
		fail("explain reads one profile; to add several up, use merge");
	}
	if (given->json && given->markdown) {
		fail("choose one of --json and --markdown");
	}
	view_open(&shown, given->operands[0], given);
	if (!explanation_is_possible(&shown)) {
		fail("%s measures %s, and explain needs time; read it with top, or record in mode profile or sample",
			shown.path, view_metric(&shown)->unit == UNIT_BYTES ? "memory" : view_metric(&shown)->name);
	}
	if (given->metric && view_metric(&shown)->unit != UNIT_NS) {
		fail("explain goes by time, cpu or wait; for another metric, use top --metric %s", given->metric);
	}

	explanation answer = given->metric ? explanation_by_metric(&shown) : explanation_of(&shown);
	render(&shown, &answer, given);
	explanation_free(&answer);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command explain_command = {
	.name = "explain",
	.operands = "[FILE]",
	.summary = "Says why a run was slow, and which lines to change.",
	.details = "With no FILE, it reads the newest profile here or in the temporary folder.\n\n"
			   "  php-profiler explain\n"
			   "  php-profiler explain --metric wait\n"
			   "  php-profiler explain --markdown phpprof.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_JSON | TAKES_MARKDOWN,
	.run = run,
};
