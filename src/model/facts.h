/* What is known about a run, in the order in which it was last set. format/notes.h puts it into words. */
#pragma once

#include "base/slice.h"
#include "base/vector.h"

typedef enum {
	/* These have a number. */
	FACT_WALL_NS,
	FACT_CPU_NS,
	FACT_OVERHEAD_NS,
	FACT_SAMPLES,
	/* Between samples, by whichever was sampled. */
	FACT_WALL_INTERVAL_NS,
	FACT_CPU_INTERVAL_NS,
	FACT_INTERVAL_BYTES,
	FACT_RUNS_MERGED,
	/* Since 1970. */
	FACT_STARTED_US,
	FACT_PEAK_BYTES,
	FACT_QUERIES,
	FACT_HTTP_STATUS,

	/* The number is an ending_kind, and the text whatever more there is to say. */
	FACT_ENDING,
	/* The name is the HTTP method, and the text the path. */
	FACT_REQUEST,

	/* These have a text. */
	FACT_MODE,
	FACT_DUMP,
	/* All the files of one recording have the same. */
	FACT_RECORDING_ID,
	FACT_MACHINE,
	/* "on" or "off". */
	FACT_OPCACHE,
	/* What a call of profiler.each_call worked on. */
	FACT_JOB,
	/* Where PHP was at a crash, innermost call first. */
	FACT_STACK,

	/* These warn by being there. Their text explains, for people only. */
	FACT_CALLS_NOT_COUNTED,
	FACT_PATHS_INEXACT,
	FACT_REGIONS_SURPRISE,
	FACT_INCOMPLETE,

	/* In a sum of runs: the name is that of a query and its line, and the number its most calls in one run.
	 */
	FACT_MOST_REPEATS,
	/* A name and a text that mean nothing to us: another program's note, or the profiled program's label. */
	FACT_NAMED,
} fact_kind;

typedef enum {
	ENDED_OTHERWISE,
	ENDED_NORMALLY,
	ENDED_BY_EXIT,
	ENDED_BY_EXCEPTION,
	ENDED_BY_FATAL_ERROR,
	ENDED_BY_PARSE_ERROR,
	ENDED_BY_MEMORY_LIMIT,
	ENDED_BY_TIME_LIMIT,
	ENDED_BY_DISCONNECTION,
	ENDED_BY_SIGNAL,
	ENDED_BY_EXEC,
	ENDED_BY_C_EXIT,
	ENDED_BY_STOP,
	ENDED_BY_DUMP,
	ENDED_BY_PERIOD,
	ENDED_NOT_YET,
	ENDED_BY_DETACHING,
	ENDED_BY_THROW,
	ENDED_AT_CHECKPOINT,
	ENDING_KIND_COUNT
} ending_kind;

typedef struct fact {
	fact_kind kind;
	uint64_t number;
	slice name;
	slice text;
} fact;

typedef struct fact_list {
	vector bytes;
} fact_list;

/* Initialises an empty one. */
#define FACT_LIST \
	{ \
		.bytes = {.item_bytes = sizeof(char) } \
	}

void facts_free(fact_list *facts);

/* Copies it, and replaces the one of its kind; or from FACT_MOST_REPEATS on, of its kind and name. False if
 * memory has run out. */
bool facts_set(fact_list *facts, fact added);
void facts_remove(fact_list *facts, fact unwanted);

/* Start with `*cursor` at 0. The slices are valid until the list changes. */
bool facts_next(const fact_list *facts, size_t *cursor, fact *next);

/* `found` may be NULL. */
bool facts_find(const fact_list *facts, fact_kind kind, fact *found);

static inline bool facts_have(const fact_list *facts, fact_kind kind)
{
	return facts_find(facts, kind, NULL);
}

/* 0 if there is none. */
static inline uint64_t facts_number(const fact_list *facts, fact_kind kind)
{
	fact found;

	return facts_find(facts, kind, &found) ? found.number : 0;
}

static inline bool facts_set_number(fact_list *facts, fact_kind kind, uint64_t number)
{
	return facts_set(facts, (fact){.kind = kind, .number = number});
}

static inline bool facts_set_text(fact_list *facts, fact_kind kind, const char *words)
{
	return facts_set(facts, (fact){.kind = kind, .text = slice_of(words)});
}

static inline fact fact_named(slice name, slice words)
{
	return (fact){.kind = FACT_NAMED, .name = name, .text = words};
}
