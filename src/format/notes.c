#include "format/notes.h"

#include "base/text.h"

static const struct wording {
	/* NULL if the fact has its own. */
	const char *name;
	/* Around the number, if it has one. */
	const char *before, *after;
	bool is_duration;
} wordings[FACT_NAMED] = {
	[FACT_WALL_NS] = {"Wall time", "", "", true},
	[FACT_CPU_NS] = {"CPU time", "", "", true},
	[FACT_OVERHEAD_NS] = {"Overhead removed", "", "", true},
	[FACT_SAMPLES] = {"Samples", "", "", false},
	[FACT_WALL_INTERVAL_NS] = {"Interval", "", " of wall time", true},
	[FACT_CPU_INTERVAL_NS] = {"Interval", "", " of CPU time", true},
	[FACT_INTERVAL_BYTES] = {"Interval", "one allocation in ",
		" bytes was sampled, so all costs are estimates", false},
	[FACT_RUNS_MERGED] = {"Merged", "", " profiles", false},
	[FACT_STARTED_US] = {"Started", "", " (Unix time in microseconds)", false},
	[FACT_PEAK_BYTES] = {"Peak memory", "", " bytes", false},
	[FACT_QUERIES] = {"Queries", "", "", false},
	[FACT_HTTP_STATUS] = {"Status", "", "", false},
	[FACT_ENDING] = {.name = "Ended"},
	[FACT_REQUEST] = {.name = "Request"},
	[FACT_MODE] = {.name = "Mode"},
	[FACT_DUMP] = {.name = "Dump"},
	[FACT_RECORDING_ID] = {.name = "Recording"},
	[FACT_MACHINE] = {.name = "Machine"},
	[FACT_OPCACHE] = {.name = "Opcache"},
	[FACT_JOB] = {.name = "Job"},
	[FACT_STACK] = {.name = "Stack"},
	[FACT_CALLS_NOT_COUNTED] = {.name = "Calls"},
	[FACT_PATHS_INEXACT] = {.name = "Paths"},
	[FACT_REGIONS_SURPRISE] = {.name = "Regions"},
	[FACT_INCOMPLETE] = {.name = "Incomplete"},
	[FACT_MOST_REPEATS] = {NULL, "", " times in one run", false},
};

/* The fact's text follows. */
static const char *const endings[ENDING_KIND_COUNT] = {
	[ENDED_OTHERWISE] = "",
	[ENDED_NORMALLY] = "normally",
	[ENDED_BY_EXIT] = "exit with status ",
	[ENDED_BY_EXCEPTION] = "uncaught ",
	[ENDED_BY_FATAL_ERROR] = "fatal error",
	[ENDED_BY_PARSE_ERROR] = "parse error",
	[ENDED_BY_MEMORY_LIMIT] = "memory_limit",
	[ENDED_BY_TIME_LIMIT] = "max_execution_time",
	[ENDED_BY_DISCONNECTION] = "client disconnected",
	[ENDED_BY_SIGNAL] = "signal ",
	[ENDED_BY_EXEC] = "pcntl_exec",
	[ENDED_BY_C_EXIT] = "a call to the C library's exit()",
	[ENDED_BY_STOP] = "profiler_stop()",
	[ENDED_BY_DUMP] = "callgrind_dump()",
	[ENDED_BY_PERIOD] = "profiler.period_seconds",
	[ENDED_NOT_YET] = "not yet; this is a snapshot",
	[ENDED_BY_DETACHING] = "php-profiler attach",
	[ENDED_BY_THROW] = "the call threw ",
	[ENDED_AT_CHECKPOINT] = "not yet, or by a kill; this is a partial profile",
};

note note_of(const fact *source, char buffer[NOTE_BYTES])
{
	if (source->kind == FACT_NAMED) {
		return (note){source->name, source->text};
	}

	const struct wording *wording = &wordings[source->kind];
	text value = text_in(buffer, NOTE_BYTES);
	if (wording->before) {
		text_add(&value, wording->before);
		(wording->is_duration ? text_add_duration : text_add_number)(&value, source->number);
		text_add(&value, wording->after);
	} else if (source->kind == FACT_ENDING) {
		text_add(&value, endings[source->number]);
	} else if (source->kind == FACT_REQUEST) {
		text_add_bytes(&value, source->name.bytes, source->name.length);
		text_add(&value, source->text.length ? " " : "");
	} else {
		return (note){slice_of(wording->name), source->text};
	}
	text_add_bytes(&value, source->text.length ? source->text.bytes : "", source->text.length);
	return (note){wording->name ? slice_of(wording->name) : source->name, {value.bytes, value.length}};
}

static slice after(slice whole, size_t length)
{
	return (slice){whole.bytes + length, whole.length - length};
}

/* A guess, which is right if it is worded as `value` is. A duration's digits spell its nanoseconds. */
static fact guess(fact_kind kind, slice value)
{
	const char *space = memchr(value.bytes, ' ', value.length);
	fact guessed = {.kind = kind, .text = value};

	if (wordings[kind].before) {
		guessed.text.length = 0;
		for (size_t i = 0; i < value.length; i++) {
			if (value.bytes[i] >= '0' && value.bytes[i] <= '9') {
				guessed.number = 10 * guessed.number + (uint64_t) (value.bytes[i] - '0');
			}
		}
	} else if (kind == FACT_REQUEST) {
		guessed.name = (slice){value.bytes, space ? (size_t) (space - value.bytes) : value.length};
		guessed.text = after(value, guessed.name.length + (space != NULL));
	}
	for (uint64_t ending = 0; kind == FACT_ENDING && ending < ENDING_KIND_COUNT; ending++) {
		size_t length = strlen(endings[ending]);

		if (length <= value.length && memcmp(value.bytes, endings[ending], length) == 0) {
			guessed = (fact){.kind = kind, .number = ending, .text = after(value, length)};
		}
	}
	return guessed;
}

fact note_parse(note words)
{
	char buffer[NOTE_BYTES];

	for (fact_kind kind = 0; kind < FACT_NAMED && words.value.length; kind++) {
		if (!wordings[kind].name || slice_is(words.name, wordings[kind].name)) {
			fact guessed = guess(kind, words.value);

			guessed.name = wordings[kind].name ? guessed.name : words.name;
			if (slice_equals(note_of(&guessed, buffer).value, words.value)) {
				return guessed;
			}
		}
	}
	return fact_named(words.name, words.value);
}

void notes_to_json(json *out, const char *key, const fact_list *facts)
{
	char buffer[NOTE_BYTES];
	fact next;

	json_open_object(out, key);
	for (size_t cursor = 0; facts_next(facts, &cursor, &next);) {
		note words = note_of(&next, buffer);

		json_key(out, words.name);
		json_string(out, NULL, words.value);
	}
	json_close_object(out);
}
