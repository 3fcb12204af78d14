/* What a metric is called and measured in, for people and for JSON. */
#pragma once

#include "model/profile.h"

typedef enum {
	UNIT_COUNT,
	UNIT_NS,
	UNIT_BYTES
} unit;

typedef struct measure {
	/* As in "time", "memory" or "instructions". */
	char name[METRIC_NAME_BYTES];
	unit unit;
	/* How many of the unit one of the profile's costs is. */
	double factor;
} measure;

measure measure_of(const metric *source);

/* The metric whose measure has this name, or -1. */
int measure_find(const profile *source, const char *name);

/* "_ns", "_bytes" or "". */
const char *unit_suffix(unit kind);

typedef struct amount_text {
	char bytes[32];
} amount_text;

/* As in "1.23 ms", "4.50 MB" or "12,345". */
amount_text amount_format(double value, unit kind);

/* The factor of a unit's name, such as "ms" or "KB", or 0 if it is none of that kind. */
double unit_factor(const char *name, unit kind);
