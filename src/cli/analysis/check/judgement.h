/* Judges a profile by a rule. */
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
	uint32_t match_count;
	bool *matches;
} reading;

typedef struct judgement {
	verdict verdict;
	/* Why it cannot be judged. */
	const char *obstacle;
	reading found;
	double bound;
	/* For a broken rule, from blame_path(). */
	vector path;
} judgement;

/* `baseline` may be NULL. The caller frees `found.matches`. */
judgement judgement_of(const rule *checked, const view *shown, const view *baseline);
