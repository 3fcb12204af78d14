/* Judges runs by a rule. A figure that is noisy, such as time, is the median of the runs. Any other must hold
 * in each. */
#pragma once

#include "cli/analysis/check/rule.h"
#include "cli/analysis/view.h"

/* In place of a metric. */
#define CALLS (-1)

/* They are the exit statuses, and the worst one counts. */
typedef enum {
	HOLDS,
	BROKEN,
	UNJUDGED
} verdict;

typedef struct reading {
	int metric;
	unit unit;
	double value;
	double total;
	bool is_noisy;
	uint32_t match_count;
	bool *matches;
} reading;

typedef struct judgement {
	verdict verdict;
	/* Why it cannot be judged. */
	const char *obstacle;
	/* The median run, or the worst. */
	view *run;
	reading found;
	view *baseline;
	/* From view_suggest(), if no function matches. */
	char *suggestion;
	double bound;
	/* For a broken rule, from blame_path(). */
	vector path;
} judgement;

/* Both are vectors of pointers to views, and `baselines` may be empty. */
judgement judgement_of(const rule *checked, const vector *runs, const vector *baselines);
void judgement_free(judgement *self);
