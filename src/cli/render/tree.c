#include "cli/render/answers.h"

#include "cli/analysis/outline.h"
#include "cli/render/listing.h"
#include "cli/render/profile_json.h"

/* Deeper levels are numbered instead. */
#define DEEPEST_INDENT 24

static void print_row(const view *shown, const outline_row *row)
{
	const call_node *node = call_tree_node(&shown->loaded.profile.tree, row->node);
	int used = listing_cost(stdout, shown, row->inclusive);

	used += listing_cost(stdout, shown, row->self);
	used += listing_calls(stdout, shown, node->calls);
	used += printf("%*s", 2 * (int) (row->depth < DEEPEST_INDENT ? row->depth : DEEPEST_INDENT), "");
	used += row->depth > DEEPEST_INDENT ? printf("[%u] ", row->depth) : 0;
	listing_outline_name(stdout, shown, row, used);
}

static void write_row(json *out, const view *shown, const outline_row *row)
{
	const call_node *node = call_tree_node(&shown->loaded.profile.tree, row->node);

	json_open_row(out);
	json_number(out, "depth", row->depth);
	json_function(out, shown, call_site_function(node->site));
	if (row->frames > 1) {
		json_number(out, "frames", row->frames);
	}
	json_calls(out, shown, node->calls);
	json_cost(out, "self_", view_metric(shown), (double) row->self);
	json_cost(out, "inclusive_", view_metric(shown), (double) row->inclusive);
	json_close_object(out);
}

void render_tree(const view *shown, const vector *rows, bool is_pruned, const options *given)
{
	if (given->json) {
		json *out = answer_open(shown);

		json_open_array(out, "tree");
		for (uint32_t i = 0; i < rows->count; i++) {
			write_row(out, shown, vector_at(rows, i));
		}
		json_close_rows(out);
		answer_close();
		return;
	}
	listing_heading(stdout, shown);
	listing_cost_title(stdout, shown, "inclusive");
	listing_cost_title(stdout, shown, "self");
	listing_calls_title(stdout, shown);
	puts(shown->is_estimate ? "function (estimated paths)" : "function");
	for (uint32_t i = 0; i < rows->count; i++) {
		print_row(shown, vector_at(rows, i));
	}
	printf("%s", is_pruned ? "... and cheaper calls: raise --limit to see them\n" : "");
	listing_legend(stdout);
}
