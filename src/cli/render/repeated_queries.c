#include "cli/render/repeated_queries.h"

#include "cli/render/profile_json.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"

#define MOST_PRINTED 5
/* Queries without shapes are mentioned only from this share of the total. */
#define LEAST_SHARE 0.1
#define INDENT "    "

static void print_site(FILE *out, const view *shown, const char *preposition, const call_edge *edge)
{
	(void) fprintf(out, INDENT "%s ", preposition);
	terminal_text(out, view_file(shown, edge->caller));
	(void) fprintf(out, ":%u, in ", call_site_line(edge->site));
	terminal_text(out, view_name(shown, edge->caller));
	(void) fputc('\n', out);
}

static void print_repeat(FILE *out, const view *shown, const repeat *found)
{
	(void) fprintf(out, "\n%s%s %s times%s, %s (%.1f%%)%s\n", terminal_bold(out),
		found->shape.length ? "Repeated query:" : "Queries from one line:",
		amount_format((double) found->query->calls, UNIT_COUNT).bytes,
		view_runs(shown) > 1 ? " over all runs" : "",
		amount_of_cost((double) found->costs[shown->metric], view_metric(shown)).bytes,
		100 * view_share(shown, found->costs[shown->metric]), terminal_plain(out));
	terminal_fit(out,
		found->shape.length ? found->shape : slice_of("to see which, run it again with --details sql"),
		fprintf(out, INDENT));
	(void) fputc('\n', out);
	print_site(out, shown, "from", found->query);
	if (found->origin != found->query) {
		print_site(out, shown, "mostly through", found->origin);
	}
	if (found->own && found->own != found->query &&
		(found->own->caller != found->origin->caller ||
			call_site_line(found->own->site) != call_site_line(found->origin->site))) {
		print_site(
			out, shown, view_has_true_paths(shown) ? "your code:" : "your code, probably:", found->own);
	}
}

void repeated_queries_print(FILE *out, const view *shown, const vector *repeats, bool suggest_details)
{
	const repeat *all = VECTOR_ITEMS(repeats, repeat);
	uint32_t printed = 0;

	for (uint32_t i = 0; i < repeats->count && printed < MOST_PRINTED; i++) {
		if (all[i].shape.length) {
			print_repeat(out, shown, &all[i]);
			printed++;
		}
	}
	if (suggest_details && repeats->count && !printed &&
		view_share(shown, all->costs[shown->metric]) >= LEAST_SHARE) {
		print_repeat(out, shown, all);
	}
}

void repeated_queries_json(json *out, const view *shown, const vector *repeats)
{
	json_open_array(out, "repeated_queries");
	for (uint32_t i = 0; i < repeats->count; i++) {
		const repeat *found = vector_at(repeats, i);

		if (found->shape.length) {
			json_open_row(out);
			json_string(out, "query", found->shape);
			json_calls(out, shown, found->query->calls);
			json_cost(out, "inclusive_", view_metric(shown), (double) found->costs[shown->metric]);
			json_site(out, shown, found->query);
			json_open_object(out, "through");
			json_site(out, shown, found->origin);
			json_close_object(out);
			json_own_line(out, shown, found->own, found->own != found->query && !view_has_true_paths(shown));
			json_close_object(out);
		}
	}
	json_close_array(out);
}
