#include "cli/render/explain/json.h"

#include "cli/render/profile_json.h"
#include "cli/support/messages.h"

#include <stdlib.h>

static void write_if_known(json *out, const char *key, uint64_t value, bool is_known)
{
	if (is_known) {
		json_number(out, key, value);
	} else {
		json_null(out, key);
	}
}

static void write_name(json *out, const char *key, const view *shown, uint32_t function)
{
	if (function == SYMBOL_NONE) {
		json_null(out, key);
	} else {
		json_string(out, key, view_name(shown, function));
	}
}

static void write_place(json *out, const view *shown, code_place place)
{
	write_name(out, "function", shown, place.function);
	if (place.function == SYMBOL_NONE) {
		json_null(out, "file");
	} else {
		json_string(out, "file", view_file(shown, place.function));
	}
	write_if_known(out, "line", place.line, place.line);
	json_bool(out, "own_code", place.is_own);
	json_bool(out, "estimated", place.is_estimate);
}

static void write_finding(json *out, const view *shown, const finding *found)
{
	char *whole = formatted("%s%s%s", found->text, found->evidence[0] ? ": " : "", found->evidence);

	json_open_row(out);
	json_text(out, "kind", found->kind);
	json_text(out, "text", whole);
	free(whole);
	json_text(out, "title", found->text);
	json_text(out, "evidence", found->evidence);
	json_text(out, "advice", found->advice);
	json_number(out, "time_ns", found->time_ns);
	json_number(out, "after_response_ns", found->after_response_ns);
	write_if_known(out, "calls", found->calls, found->calls);
	json_text(out, "layer", layer_names[found->layer]);
	write_name(out, "culprit", shown, found->culprit);
	write_place(out, shown, found->place);
	json_close_object(out);
}

void explanation_json(json *out, const view *shown, const explanation *answer)
{
	json_text(out, "metric", shown->loaded.profile.metrics[answer->metric].name);
	json_number(out, "wall_ns", answer->wall_ns);
	write_if_known(out, "cpu_ns", answer->cpu_ns, answer->has_cpu);
	json_number(out, "after_response_ns", answer->after_response_ns);
	write_if_known(out, "peak_memory_bytes", answer->peak_bytes, answer->peak_bytes);
	if (answer->peak_function == SYMBOL_NONE) {
		json_null(out, "peak");
	} else {
		json_open_object(out, "peak");
		write_name(out, "in", shown, answer->peak_function);
		write_place(out, shown, answer->peak_place);
		json_close_object(out);
	}
	json_open_array(out, "layers");
	for (layer i = 0; i < LAYER_COUNT; i++) {
		json_open_row(out);
		json_text(out, "name", layer_names[i]);
		json_number(out, "time_ns", answer->layers[i].time_ns);
		json_calls(out, shown, answer->layers[i].calls);
		json_close_object(out);
	}
	json_close_rows(out);
	json_open_array(out, "findings");
	for (uint32_t i = 0; i < answer->findings.count; i++) {
		write_finding(out, shown, vector_at(&answer->findings, i));
	}
	json_close_rows(out);
	json_open_array(out, "caveats");
	for (uint32_t i = 0; i < answer->caveats.count; i++) {
		json_text(out, NULL, VECTOR_ITEMS(&answer->caveats, const char *)[i]);
	}
	json_close_array(out);
}
