/* Gives recordings the labels that Pyroscope files them under, and keeps the number of those bounded. */
#pragma once

#include "cli/analysis/recordings/listed.h"

typedef struct series_namer {
	/* From --label. They are the last word, and an empty one takes a label away. */
	fact_list fixed;
	uint32_t most_values;
	/* What has been admitted: names, with each one's number of values; "name=value"; and whole series. */
	string_set names;
	vector value_counts;
	string_set pairs;
	string_set series;
} series_namer;

/* `fixed` is a vector of strings, "NAME=VALUE". Fails if one is not. */
void series_namer_init(series_namer *self, const vector *fixed, uint32_t most_values);
void series_namer_free(series_namer *self);

/* Makes room for new values, such as those of a new release. */
void series_forget(series_namer *self);

/* As in "host=web1,mode=sample,route=GET /orders/?". It lasts until the next call. Values that come after the
 * limit is reached become "other". */
slice series_of(series_namer *self, const listed *row);
