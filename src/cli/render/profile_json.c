#include "cli/render/profile_json.h"

#include "cli/support/messages.h"
#include "cli/support/units.h"
#include "format/notes.h"

#include <stdio.h>
#include <stdlib.h>

static sink standard_output;

/* Errors stay in stdout, which is checked at the end. */
static int write_to_stdout(void *context, const void *bytes, size_t length)
{
	(void) fwrite(bytes, 1, length, stdout);
	return 0;
}

json *answer_open(const view *shown)
{
	static json answer = {.out = &standard_output};

	sink_open(&standard_output, write_to_stdout, NULL, false);
	json_open_object(&answer, NULL);
	if (shown) {
		const profile *source = &shown->loaded.profile;

		json_text(&answer, "profile", shown->path);
		json_text(&answer, "command", source->command);
		notes_to_json(&answer, "notes", &source->facts);
		notes_to_json(&answer, "labels", source->labels);
		json_bool(&answer, "estimated", shown->is_estimate);
		for (uint32_t i = 0; i < source->metric_count; i++) {
			json_cost(&answer, "total_", &source->metrics[i], (double) shown->totals.sums[i]);
		}
	}
	return &answer;
}

void answer_close(void)
{
	sink_text(&standard_output, "}\n");
	require_memory(sink_close(&standard_output) == 0);
}

void json_open_row(json *out)
{
	json_break(out);
	json_open_object(out, NULL);
}

void json_close_rows(json *out)
{
	json_break(out);
	json_close_array(out);
}

static char *cost_key(const char *prefix, const metric *measured)
{
	return formatted("%s%s%s", prefix, measured->name, unit_suffix(measured->unit));
}

void json_cost(json *out, const char *prefix, const metric *measured, double cost)
{
	char *key = cost_key(prefix, measured);

	json_real(out, key, cost * metric_factor(measured));
	free(key);
}

void json_call_cost(json *out, const char *prefix, const view *shown, uint64_t cost, bool is_known)
{
	if (is_known || cost) {
		json_cost(out, prefix, view_metric(shown), (double) cost);
	} else {
		char *key = cost_key(prefix, view_metric(shown));

		json_null(out, key);
		free(key);
	}
	if (!is_known) {
		json_bool(out, "at_least", true);
	}
}

void json_site(json *out, const view *shown, const call_edge *edge)
{
	json_string(out, "function", view_name(shown, edge->caller));
	json_string(out, "file", view_file(shown, edge->caller));
	json_number(out, "line", call_site_line(edge->site));
}

void json_own_line(json *out, const view *shown, const call_edge *edge, bool is_estimate)
{
	if (edge) {
		json_open_object(out, "own_line");
		json_site(out, shown, edge);
		json_bool(out, "estimated", is_estimate);
		json_close_object(out);
	}
}

void json_function(json *out, const view *shown, uint32_t function)
{
	json_string(out, "name", view_name(shown, function));
	json_string(out, "file", view_file(shown, function));
	json_number(out, "line", view_symbol(shown, function)->line);
}

void json_calls(json *out, const view *shown, uint64_t calls)
{
	if (shown->counts_calls) {
		json_number(out, "calls", calls);
	} else {
		json_null(out, "calls");
	}
}
