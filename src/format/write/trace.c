/* Writes the timeline as Chrome's trace events, which Perfetto, the Firefox Profiler and speedscope open. */
#include "format/formats.h"

#include "base/escape.h"
#include "base/json.h"
#include "format/notes.h"
#include "model/built_ins.h"

#include <errno.h>

/* Names are cut as far as it takes to keep the calls' events within this. */
#define MOST_CALL_BYTES ((size_t) 19 * 1000 * 1000)
/* All of a call's event but its name. */
#define EVENT_BYTES 104

typedef struct writer {
	json json;
	const profile *source;
	const timeline *run;
	size_t longest_name;
} writer;

static uint32_t function_of(const writer *w, const timeline_call *call)
{
	return call_tree_function(&w->source->tree, call->node);
}

/* No less than the bytes that it takes in JSON. */
static size_t escaped_length(slice name)
{
	size_t length = 0;

	for (size_t i = 0; i < name.length; i++) {
		unsigned char byte = (unsigned char) name.bytes[i];

		length += byte <= ' ' || byte > '~' || byte == '%' ? 3 : byte == '"' || byte == '\\' ? 2 : 1;
	}
	return length;
}

/* `uses` has the number of calls of each function. */
static size_t choose_longest_name(const writer *w, const uint32_t *uses)
{
	const symbol_table *symbols = w->source->symbols;

	for (size_t longest = NOTE_BYTES;; longest -= longest / 4) {
		size_t bytes = 0;

		for (uint32_t i = 0; i < symbols->functions.count; i++) {
			if (uses[i]) {
				bytes += uses[i] *
					(EVENT_BYTES + escaped_length(escape_cut(symbols_function_name(symbols, i), longest)));
			}
		}
		if (bytes <= MOST_CALL_BYTES) {
			return longest;
		}
	}
}

static void open_event(writer *w, const char *phase, slice name, uint64_t ns)
{
	json_break(&w->json);
	json_open_object(&w->json, NULL);
	json_text(&w->json, "ph", phase);
	json_string(&w->json, "name", name);
	json_number(&w->json, "pid", w->source->pid);
	json_number(&w->json, "tid", 1);
	json_thousandths(&w->json, "ts", ns);
}

static void write_name_of(writer *w, const char *what, const char *name)
{
	open_event(w, "M", slice_of(what), 0);
	json_open_object(&w->json, "args");
	json_text(&w->json, "name", name);
	json_close_object(&w->json);
	json_close_object(&w->json);
}

static void write_call(writer *w, uint32_t function, uint64_t start, uint64_t end)
{
	symbol_parts parts = symbols_parts(w->source->symbols, function);
	uint64_t start_ns = timeline_ns(w->run, start);

	open_event(
		w, "X", escape_cut(symbols_function_name(w->source->symbols, function), w->longest_name), start_ns);
	json_thousandths(&w->json, "dur", timeline_ns(w->run, end) - start_ns);
	json_text(&w->json, "cat", layer_names[layer_of(&parts)]);
	json_close_object(&w->json);
}

static void write_calls(writer *w)
{
	vector order = VECTOR_OF(uint32_t);

	if (!timeline_order_by_start(w->run, &order)) {
		sink_fail(w->json.out, ENOMEM);
	}
	write_call(w, profile_root(w->source), 0, w->run->end);
	for (uint32_t i = 0; i < order.count; i++) {
		const timeline_call *call = timeline_at(w->run, VECTOR_ITEMS(&order, uint32_t)[i]);

		write_call(w, function_of(w, call), call->start, call->end);
	}
	vector_free(&order);
}

static void write_memory(writer *w)
{
	const uint64_t *steps = VECTOR_ITEMS(&w->run->memory, uint64_t);

	for (uint32_t i = 0; i < w->run->memory.count; i++) {
		if (steps[i]) {
			open_event(w, "C", slice_of("memory"), timeline_ns(w->run, (uint64_t) i << w->run->memory_shift));
			json_open_object(&w->json, "args");
			json_number(&w->json, "bytes", steps[i]);
			json_close_object(&w->json);
			json_close_object(&w->json);
		}
	}
}

static void write_mark(writer *w, const char *name, uint64_t time)
{
	open_event(w, "i", slice_of(name), timeline_ns(w->run, time));
	json_text(&w->json, "s", "g");
	json_close_object(&w->json);
}

static void describe_dropped(const writer *w, text *words)
{
	static const char *const groups[] = {
		[TIMELINE_PLAIN_CALLS] = "calls",
		[TIMELINE_QUERIES] = "queries",
		[TIMELINE_NOTABLE_CALLS] = "other calls that leave PHP",
	};

	for (timeline_group group = 0; group < TIMELINE_GROUP_COUNT; group++) {
		if (w->run->least_durations[group]) {
			text_add(words, words->length ? ", " : "dropped: ");
			text_add(words, groups[group]);
			text_add(words, " shorter than ");
			text_add_duration(words, timeline_ns(w->run, w->run->least_durations[group]));
		}
	}
	if (w->longest_name < NOTE_BYTES) {
		text_add(words, words->length ? "; names are cut at " : "names are cut at ");
		text_add_number(words, w->longest_name);
		text_add(words, " bytes");
	}
	text_add(words, timeline_exists(w->run) ? "" : "no timeline was recorded; see profiler.timeline");
}

static void write_notes(writer *w, const char *dropped)
{
	json_open_object(&w->json, "otherData");
	json_text(&w->json, "creator", w->source->creator);
	json_text(&w->json, "dropped", dropped[0] ? dropped : "nothing");
	notes_to_json(&w->json, "notes", &w->source->facts);
	notes_to_json(&w->json, "labels", w->source->labels);
	json_close_object(&w->json);
}

void trace_write(sink *out, const profile *source)
{
	writer w = {.json = {.out = out}, .source = source, .run = &source->timeline};
	vector counts = VECTOR_OF(uint32_t);
	uint32_t *uses = vector_extend_zeroed(&counts, source->symbols->functions.count);
	char buffer[256];
	text dropped = TEXT_IN(buffer);

	if (!uses) {
		sink_fail(out, ENOMEM);
		return;
	}
	for (uint32_t i = 0; i < timeline_count(w.run); i++) {
		uses[function_of(&w, timeline_at(w.run, i))]++;
	}
	w.longest_name = choose_longest_name(&w, uses);
	vector_free(&counts);
	describe_dropped(&w, &dropped);

	json_open_object(&w.json, NULL);
	write_notes(&w, dropped.bytes);
	json_open_array(&w.json, "traceEvents");
	write_name_of(&w, "process_name", source->command);
	write_name_of(&w, "thread_name", "PHP");
	write_calls(&w);
	write_memory(&w);
	if (w.run->responded_at != TIMELINE_NEVER) {
		write_mark(&w, "response sent", w.run->responded_at);
	}
	/* Few viewers show `otherData`. */
	if (dropped.length) {
		write_mark(&w, dropped.bytes, 0);
	}
	json_close_array(&w.json);
	json_close_object(&w.json);
	sink_text(out, "\n");
}
