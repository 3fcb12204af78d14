#include "cli/commands/commands.h"
#include "cli/render/profile_json.h"
#include "cli/render/listing.h"
#include "cli/render/repeated_queries.h"
#include "cli/support/messages.h"

#include <stdlib.h>

#define DEFAULT_ROWS 20

static void print_json(const view *shown, const vector *functions, size_t limit)
{
	const profile *source = &shown->loaded.profile;

	json_open_profile(shown);
	repeated_queries_json(shown);
	printf(",\"functions\":[");
	for (uint32_t i = 0; i < functions->count && i < limit; i++) {
		uint32_t function = VECTOR_ITEMS(functions, ranked)[i].number;

		printf("%s\n{", i ? "," : "");
		json_function(shown, function);
		json_calls(shown, totals_function(&shown->totals, function)->calls);
		for (uint32_t cost = 0; cost < source->metric_count; cost++) {
			json_cost("self_", &source->metrics[cost], (double) totals_self(&shown->totals, function)[cost]);
			json_cost("inclusive_", &source->metrics[cost],
				(double) totals_inclusive(&shown->totals, function)[cost]);
		}
		putchar('}');
	}
	puts("\n]}");
}

static int run(const options *given)
{
	size_t limit = options_limit(given, given->json ? 0 : DEFAULT_ROWS);
	view shown;

	if (given->operand_count > 1) {
		fail("top reads one profile; to add several up, use merge");
	}
	view_open(&shown, given->operands[0], given);

	vector functions = listing_rank_functions(&shown, given->sort ? given->sort : "self");
	if (given->json) {
		print_json(&shown, &functions, limit);
	} else {
		listing_heading(stdout, &shown);
		listing_functions(stdout, &shown, &functions, limit);
		repeated_queries_print(stdout, &shown, false);
	}
	vector_free(&functions);
	view_close(&shown);
	return EXIT_SUCCESS;
}

const command top_command = {
	.name = "top",
	.operands = "[FILE]",
	.summary = "Lists the costliest functions.",
	.details = "With no FILE, it reads the newest profile here or in the temporary folder.\n\n"
			   "  php-profiler top\n"
			   "  php-profiler top --fold-vendor --sort inclusive cachegrind.out.4711\n",
	.takes = TAKES_FILTERS | TAKES_LISTING | TAKES_TOP | TAKES_JSON,
	.run = run,
};
