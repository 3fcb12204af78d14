/* The parts that the commands' JSON has in common. */
#pragma once

#include "base/json.h"
#include "cli/analysis/view.h"

/* Opens the object on stdout. Unless `shown` is NULL, it starts with what ran, its notes, labels and totals.
 */
json *answer_open(const view *shown);
void answer_close(void);

/* An object on a line of its own. */
void json_open_row(json *out);
/* Closes an array of those. */
void json_close_rows(json *out);

/* As in `"PREFIXtime_ns":123`, for a cost in the profile's unit. */
void json_cost(json *out, const char *prefix, const metric *measured, double cost);

/* Its name, file and line. */
void json_function(json *out, const view *shown, uint32_t function);

/* Null where they were not counted. */
void json_calls(json *out, const view *shown, uint64_t calls);

/* The function, file and line that make a call. */
void json_site(json *out, const view *shown, const call_edge *edge);
/* The same as an object, "own_line", unless `edge` is NULL. */
void json_own_line(json *out, const view *shown, const call_edge *edge, bool is_estimate);

/* As json_cost(), in the chosen metric. A lower bound is marked by `"at_least":true`, and is null if it is 0.
 */
void json_call_cost(json *out, const char *prefix, const view *shown, uint64_t cost, bool is_known);
