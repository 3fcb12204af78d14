#include "cli/render/explain/markdown.h"

#include "base/escape.h"
#include "cli/render/explain/text.h"
#include "cli/support/messages.h"
#include "cli/support/units.h"

#include <stdlib.h>

#define MOST_BYTES 7999
/* For the caveats, and the count of the findings that are left out. */
#define CLOSING_BYTES 700
#define MOST_SPAN_BYTES 400

/* Users' text goes only into code spans, where nothing but a run of backticks as long as the fence has a
 * meaning. None stands in a table, where a pipe would. Long text keeps its end, which for a path says most.
 */
static void add_span(text *out, slice raw, uint32_t line)
{
	size_t capacity = 3 * raw.length + 1, fence = 1;
	text safe = text_in(allocated(malloc(capacity)), capacity);

	/* The fence must stay short, whatever the text. */
	escape_to_text(&safe, raw, strstr(raw.bytes, "```") ? "`" : "");

	bool is_long = safe.length > MOST_SPAN_BYTES;
	slice head = escape_cut(slice_of(safe.bytes), is_long ? MOST_SPAN_BYTES / 2 : safe.length);
	const char *tail = safe.bytes + safe.length - (is_long ? MOST_SPAN_BYTES / 2 : 0);
	while ((*tail & 0xc0) == 0x80) {
		tail++;
	}
	fence += strstr(safe.bytes, "``") ? 2 : strchr(safe.bytes, '`') ? 1 : 0;
	text_add_bytes(out, "```", fence);
	text_add(out, fence > 1 || !safe.length ? " " : "");
	text_add_bytes(out, head.bytes, head.length);
	text_add(out, is_long ? "..." : "");
	text_add(out, tail);
	if (line) {
		text_add(out, ":");
		text_add_number(out, line);
	}
	text_add(out, fence > 1 ? " " : "");
	text_add_bytes(out, "```", fence);
	free(safe.bytes);
}

static void add_and_free(text *out, char *words)
{
	text_add(out, words);
	free(words);
}

static void add_place(text *out, const view *shown, code_place place)
{
	text_add(out, place.is_estimate ? "probably " : "");
	if (view_file(shown, place.function).length) {
		add_span(out, view_file(shown, place.function), place.line);
		text_add(out, ", ");
	}
	text_add(out, "in ");
	add_span(out, view_name(shown, place.function), 0);
	text_add(out, "\n");
}

static void add_totals(text *out, const view *shown, const explanation *answer)
{
	const profile *source = &shown->loaded.profile;
	fact request;
	char *subject = facts_find(&source->facts, FACT_REQUEST, &request)
		? formatted("%.*s %.*s", (int) request.name.length, request.name.bytes, (int) request.text.length,
			  request.text.bytes)
		: formatted("%s", source->command[0] ? source->command : shown->path);

	text_add(out, "## Profile of ");
	add_span(out, slice_of(subject), 0);
	free(subject);
	text_add(out, "\n\n");
	add_and_free(out, explanation_totals(shown, answer));
	text_add(out, facts_have(&source->facts, FACT_INCOMPLETE) ? ". The profile is incomplete.\n" : ".\n");
	if (answer->peak_place.function != SYMBOL_NONE) {
		text_add(out, "The peak came at ");
		add_place(out, shown, answer->peak_place);
	}
	text_add(out, "\n| Layer | Time | Share | Calls |\n|---|--:|--:|--:|\n");
	for (layer i = 0; i < LAYER_COUNT; i++) {
		if (answer->layers[i].time_ns) {
			add_and_free(out,
				formatted("| %s | %s | %.1f%% | %s |\n", layer_names[i],
					amount_format((double) answer->layers[i].time_ns, UNIT_NS).bytes,
					explanation_percent(answer, answer->layers[i].time_ns),
					answer->layers[i].calls
						? amount_format((double) answer->layers[i].calls, UNIT_COUNT).bytes
						: ""));
		}
	}
}

static void add_finding(text *out, const view *shown, const explanation *answer, uint32_t index)
{
	const finding *found = vector_at(&answer->findings, index);
	char *lateness = explanation_lateness(found);

	add_and_free(out,
		formatted("\n### %u. %s\n\n- Time: %s (%.0f%%).%s%s\n", index + 1, found->text,
			amount_format((double) found->time_ns, UNIT_NS).bytes,
			explanation_percent(answer, found->time_ns), lateness[0] ? " " : "", lateness));
	free(lateness);
	if (found->evidence[0]) {
		text_add(out, "- What: ");
		add_span(out, slice_of(found->evidence), 0);
		text_add(out, "\n");
	}
	if (found->place.function != SYMBOL_NONE) {
		text_add(out, "- Where: ");
		add_place(out, shown, found->place);
	}
	add_and_free(out, formatted("- What usually helps: %s\n", found->advice));
}

void explanation_markdown(const view *shown, const explanation *answer, size_t limit)
{
	char buffer[MOST_BYTES + 1];
	text out = TEXT_IN(buffer);
	uint32_t count = 0;

	add_totals(&out, shown, answer);
	for (; count < answer->findings.count && count < limit; count++) {
		size_t length = out.length;

		add_finding(&out, shown, answer, count);
		if (out.length > MOST_BYTES - CLOSING_BYTES) {
			out.bytes[out.length = length] = '\0';
			break;
		}
	}
	if (count < answer->findings.count) {
		add_and_free(&out, formatted("\nSmaller findings left out: %u.\n", answer->findings.count - count));
	}
	text_add(&out, answer->findings.count ? "" : "\n" EXPLANATION_NO_FINDING "\n");
	for (uint32_t i = 0; i < answer->caveats.count; i++) {
		add_and_free(&out, formatted("\n%s\n", VECTOR_ITEMS(&answer->caveats, const char *)[i]));
	}
	(void) fputs(out.bytes, stdout);
}
