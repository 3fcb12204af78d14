/* Why a run was slow: where its time went, and what is worth changing. */
#pragma once

#include "cli/analysis/view.h"
#include "model/built_ins.h"

typedef struct code_place {
	/* The function that holds the line, or SYMBOL_NONE if there is no place. */
	uint32_t function;
	uint32_t line;
	/* Otherwise it is a library's, as no line of the user's is known to lead there. */
	bool is_own;
	/* Inferred from a file without paths. */
	bool is_estimate;
} code_place;

#define NO_PLACE ((code_place){.function = SYMBOL_NONE})

typedef struct finding {
	/* As in "repeated_query". */
	const char *kind;
	/* One sentence, without a full stop. It and the advice hold none of the user's text. */
	char *text;
	/* The query, the host or the like, as the profile has it. May be empty. */
	char *evidence;
	const char *advice;
	/* No other finding counts the same time. */
	uint64_t time_ns;
	/* The part of it that kept nobody waiting. */
	uint64_t after_response_ns;
	/* 0 if they were not counted. */
	uint64_t calls;
	layer layer;
	/* The function that took most of the time, or SYMBOL_NONE. */
	uint32_t culprit;
	code_place place;
} finding;

/* In a sum of runs, times and calls are those of all the runs. */
typedef struct explanation {
	/* The metric that all times but the next two are in, and its total, to which the layers add up. */
	uint32_t metric;
	uint64_t total_ns;
	uint64_t wall_ns;
	uint64_t cpu_ns;
	bool has_cpu;
	uint64_t after_response_ns;
	/* 0 if it is unknown. */
	uint64_t peak_bytes;
	/* What was running at the peak, or SYMBOL_NONE. */
	uint32_t peak_function;
	code_place peak_place;
	struct {
		uint64_t time_ns;
		/* In sql, http, cache and process, only those that send a query, a request or a command. */
		uint64_t calls;
	} layers[LAYER_COUNT];
	/* Of `finding`, by the time that they kept someone waiting. */
	vector findings;
	/* Of constant strings: what this profile cannot show. */
	vector caveats;
} explanation;

/* Whether the profile measures time. */
bool explanation_is_possible(const view *shown);

/* It goes by the profile's time, whichever metric is chosen. Call it before view_require_paths(), and while
 * the tree still has its lines: estimated paths hide loops. */
explanation explanation_of(const view *shown);
/* The same by the chosen metric, which must be a time: all of it, or the part on or off the processor. */
explanation explanation_by_metric(const view *shown);
void explanation_free(explanation *self);
