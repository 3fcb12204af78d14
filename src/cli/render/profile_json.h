/* Pieces of JSON on stdout. */
#pragma once

#include "cli/analysis/view.h"

/* Escaped as on the terminal. */
void json_string(slice raw);

/* `,"PREFIXtime_ns":123`, with a cost in the profile's unit. */
void json_cost(const char *prefix, const metric *source, double cost);

/* `"name":…,"file":…,"line":…` */
void json_function(const view *shown, uint32_t function);

/* `,"calls":123`, or null where they were not counted. */
void json_calls(const view *shown, uint64_t calls);

/* Opens the object, with what ran, its notes, labels and totals. */
void json_open_profile(const view *shown);
