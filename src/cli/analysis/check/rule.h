/* The rules of `check`, such as "calls(PDO->query) <= 10" or "time({main}) <= baseline + 10%". */
#pragma once

#include "cli/support/units.h"

typedef struct rule {
	const char *text;
	/* "calls", or the name of a metric. */
	char subject[METRIC_NAME_BYTES];
	bool self_only;
	char pattern[1024];
	/* Which outcomes of comparing the value with the bound hold. */
	bool holds_below;
	bool holds_equal;
	bool holds_above;
	/* The bound is the number; or, if this is set, the baseline's value plus the number. */
	bool relative;
	double number;
	/* As written. "%" is of the baseline's value, or else of the profile's total. */
	char unit_name[8];
} rule;

/* Returns NULL, or what is wrong with the text. */
const char *rule_parse(rule *parsed, const char *text);

bool rule_holds(const rule *self, double value, double bound);

/* Adds those of a file to a vector of strings, for profile_files_free(). Fails if it cannot be read. */
void rule_read_file(vector *texts, const char *path);
