#include "cli/render/answers.h"

#include "cli/render/listing.h"
#include "cli/render/profile_json.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "cli/support/terminal.h"

#include <stdlib.h>

static void print_side(const view *shown, const vector *edges, bool incoming, size_t limit)
{
	if (edges->count) {
		printf("\n%s", terminal_bold(stdout));
		listing_cost_title(stdout, shown, "inclusive");
		listing_calls_title(stdout, shown);
		printf("%s%s\n", incoming ? "called by" : "calls into", terminal_plain(stdout));
	}
	for (uint32_t i = 0; i < edges->count && i < limit; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, ranked_number(edges, i));
		const char *other = view_name(shown, incoming ? edge->caller : call_site_function(edge->site)).bytes;
		char *row = call_site_line(edge->site)
			? formatted("%s at %s:%u", other, path_base_name(view_file(shown, edge->caller).bytes),
				  call_site_line(edge->site))
			: formatted("%s", other);
		int used =
			listing_call_cost(stdout, shown, view_edge_cost(shown, edge), view_edge_is_known(shown, edge));

		terminal_fit(stdout, slice_of(row), used + listing_calls(stdout, shown, edge->calls));
		putchar('\n');
		free(row);
	}
}

static void write_side(json *out, const view *shown, const vector *edges, bool incoming, size_t limit)
{
	json_open_array(out, incoming ? "callers" : "callees");
	for (uint32_t i = 0; i < edges->count && i < limit; i++) {
		call_edge *edge = call_graph_edge(&shown->totals.graph, ranked_number(edges, i));

		json_open_object(out, NULL);
		json_function(out, shown, incoming ? edge->caller : call_site_function(edge->site));
		json_number(out, "call_line", call_site_line(edge->site));
		json_calls(out, shown, edge->calls);
		json_call_cost(
			out, "inclusive_", shown, view_edge_cost(shown, edge), view_edge_is_known(shown, edge));
		json_close_object(out);
	}
	json_close_array(out);
}

void render_callers(const view *shown, const vector *functions, const vector *callers, const vector *callees,
	const options *given)
{
	size_t limit = options_limit(given, LISTING_ROWS);

	if (given->json) {
		json *out = answer_open(shown);

		write_side(out, shown, callers, true, limit);
		write_side(out, shown, callees, false, limit);
		answer_close();
		return;
	}
	listing_heading(stdout, shown);
	listing_functions(stdout, shown, functions, NULL, limit);
	print_side(shown, callers, true, limit);
	print_side(shown, callees, false, limit);
	listing_bounds_note(stdout, shown);
}
