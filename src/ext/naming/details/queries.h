/* The shape of a query, and the label for it. A text that came lately is not shaped again. */
#ifndef PROFILER_EXTENSION_DETAILS_QUERY_LABELS_H
#define PROFILER_EXTENSION_DETAILS_QUERY_LABELS_H

#include "detail/sql_shape.h"

/* Cut to the length of a label. Valid until the next call of any of these. */
span query_shape(span query, sql_dialect dialect);

uint32_t query_label(span query, sql_dialect dialect);

void query_labels_forget(void);

#endif
