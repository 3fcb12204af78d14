#include "cli/render/profile_json.h"

#include "base/escape.h"
#include "cli/support/messages.h"

#include <inttypes.h>
#include <stdio.h>

/* Errors stay in stdout, which is checked at the end. */
static int write_to_stdout(void *context, const void *bytes, size_t length)
{
	(void) fwrite(bytes, 1, length, stdout);
	return 0;
}

void json_string(slice raw)
{
	sink out;

	sink_open(&out, write_to_stdout, NULL, false);
	escape_to_json(&out, raw);
	require_memory(sink_close(&out) == 0);
}

void json_cost(const char *prefix, const metric *source, double cost)
{
	measure kind = measure_of(source);

	printf(",\"%s%s%s\":%.17g", prefix, kind.name, unit_suffix(kind.unit), cost * kind.factor);
}

void json_function(const view *shown, uint32_t function)
{
	printf("\"name\":");
	json_string(view_name(shown, function));
	printf(",\"file\":");
	json_string(view_file(shown, function));
	printf(",\"line\":%" PRIu32, symbols_function(&shown->loaded.symbols, function)->line);
}

void json_calls(const view *shown, uint64_t calls)
{
	if (shown->counts_calls) {
		printf(",\"calls\":%" PRIu64, calls);
	} else {
		printf(",\"calls\":null");
	}
}

static void print_notes(const char *key, const fact_list *notes)
{
	const char *separator = "";
	note next;

	printf(",\"%s\":{", key);
	for (size_t cursor = 0; facts_next(notes, &cursor, &next); separator = ",") {
		printf("%s", separator);
		json_string(next.name);
		putchar(':');
		json_string(next.value);
	}
	putchar('}');
}

void json_open_profile(const view *shown)
{
	const profile *source = &shown->loaded.profile;

	printf("{\"profile\":");
	json_string(slice_of(shown->path));
	printf(",\"command\":");
	json_string(slice_of(source->command));
	print_notes("notes", &source->notes);
	print_notes("labels", &shown->loaded.labels);
	printf(",\"estimated\":%s", shown->is_estimate ? "true" : "false");
	for (uint32_t i = 0; i < source->metric_count; i++) {
		json_cost("total_", &source->metrics[i], (double) shown->totals.sums[i]);
	}
}
