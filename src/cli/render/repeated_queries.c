#include "cli/render/repeated_queries.h"

#include "cli/analysis/repeats.h"
#include "cli/render/profile_json.h"
#include "cli/support/terminal.h"

#define MOST_PRINTED 5
/* Queries without shapes are mentioned only from this share of the total. */
#define LEAST_PERCENT 10
#define INDENT "    "

static double cost_of(const view *shown, const repeat *found)
{
	return (double) call_edge_inclusive(&shown->totals.graph, found->query)[shown->metric];
}

static double percent_of(const view *shown, const repeat *found)
{
	return view_total(shown) ? 100 * cost_of(shown, found) / (double) view_total(shown) : 0;
}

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
	(void) fprintf(out, "\n%s%s %s times, %s (%.1f%%)%s\n", terminal_bold(out),
		found->shape.length ? "Repeated query:" : "Queries from one line:",
		amount_format((double) found->query->calls, UNIT_COUNT).bytes,
		amount_format(cost_of(shown, found) * shown->measure.factor, shown->measure.unit).bytes,
		percent_of(shown, found), terminal_plain(out));
	terminal_fit(out,
		found->shape.length ? found->shape : slice_of("to see which, run it again with --details sql"),
		fprintf(out, INDENT));
	(void) fputc('\n', out);
	print_site(out, shown, "from", found->query);
	if (found->origin != found->query) {
		print_site(out, shown, "mostly through", found->origin);
	}
}

void repeated_queries_print(FILE *out, const view *shown, bool suggest_details)
{
	vector repeats = repeats_find(shown);
	uint32_t printed = 0;

	for (uint32_t i = 0; i < repeats.count && printed < MOST_PRINTED; i++) {
		if (VECTOR_ITEMS(&repeats, repeat)[i].shape.length) {
			print_repeat(out, shown, vector_at(&repeats, i));
			printed++;
		}
	}
	if (suggest_details && repeats.count && !printed &&
		percent_of(shown, vector_at(&repeats, 0)) >= LEAST_PERCENT) {
		print_repeat(out, shown, vector_at(&repeats, 0));
	}
	vector_free(&repeats);
}

static void json_site(const view *shown, const call_edge *edge)
{
	printf("\"function\":");
	json_string(view_name(shown, edge->caller));
	printf(",\"file\":");
	json_string(view_file(shown, edge->caller));
	printf(",\"line\":%u", call_site_line(edge->site));
}

void repeated_queries_json(const view *shown)
{
	const profile *source = &shown->loaded.profile;
	vector repeats = repeats_find(shown);
	const char *separator = "";

	printf(",\"repeated_queries\":[");
	for (uint32_t i = 0; i < repeats.count; i++) {
		const repeat *found = vector_at(&repeats, i);

		if (found->shape.length) {
			printf("%s\n{\"query\":", separator);
			json_string(found->shape);
			json_calls(shown, found->query->calls);
			json_cost("inclusive_", &source->metrics[shown->metric], cost_of(shown, found));
			putchar(',');
			json_site(shown, found->query);
			printf(",\"through\":{");
			json_site(shown, found->origin);
			printf("}}");
			separator = ",";
		}
	}
	putchar(']');
	vector_free(&repeats);
}
