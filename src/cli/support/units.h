/* Amounts as people read and write them. */
#pragma once

#include "model/profile.h"

/* The metric of this name, or -1. */
int metric_find(const profile *source, const char *name);

/* "_ns", "_bytes" or "". */
const char *unit_suffix(unit kind);

typedef struct amount_text {
	char bytes[32];
} amount_text;

/* As in "1.23 ms", "4.50 MB" or "12,345". */
amount_text amount_format(double value, unit kind);

static inline amount_text amount_of_cost(double cost, const metric *measured)
{
	return amount_format(cost * metric_factor(measured), measured->unit);
}

/* The factor of a unit's name, such as "ms" or "KB", or 0 if it is none of that kind. */
double unit_factor(const char *name, unit kind);

/* As in "250ms", "1.5 s" or "2h". Otherwise it fails, and names the option. */
double duration_parse_ns(const char *option, const char *typed);
