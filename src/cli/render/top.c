#include "cli/render/answers.h"

#include "cli/render/listing.h"
#include "cli/render/profile_json.h"
#include "cli/render/repeated_queries.h"

void render_top(const view *shown, const vector *functions, const own_line *own_lines, const vector *repeats,
	const options *given)
{
	const profile *source = &shown->loaded.profile;
	size_t limit = options_limit(given, LISTING_ROWS);

	if (!given->json) {
		listing_heading(stdout, shown);
		listing_functions(stdout, shown, functions, own_lines, limit);
		repeated_queries_print(stdout, shown, repeats, false);
		return;
	}

	json *out = answer_open(shown);
	repeated_queries_json(out, shown, repeats);
	json_open_array(out, "functions");
	for (uint32_t i = 0; i < functions->count && i < limit; i++) {
		uint32_t function = ranked_number(functions, i);

		json_open_row(out);
		json_function(out, shown, function);
		json_calls(out, shown, totals_function(&shown->totals, function)->calls);
		for (uint32_t cost = 0; cost < source->metric_count; cost++) {
			json_cost(
				out, "self_", &source->metrics[cost], (double) totals_self(&shown->totals, function)[cost]);
			json_cost(out, "inclusive_", &source->metrics[cost],
				(double) totals_inclusive(&shown->totals, function)[cost]);
		}
		json_own_line(out, shown, own_lines[function].edge, own_lines[function].is_estimate);
		json_close_object(out);
	}
	json_close_rows(out);
	answer_close();
}
