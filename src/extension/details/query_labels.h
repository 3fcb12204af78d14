/* The label for a query's text. */
#ifndef PROFILER_EXTENSION_DETAILS_QUERY_LABELS_H
#define PROFILER_EXTENSION_DETAILS_QUERY_LABELS_H

#include "detail/sql_shape.h"

/* A text that came lately, such as a prepared statement's, is not shaped again. */
uint32_t query_label(span query, sql_dialect dialect);

void query_labels_request_end(void);

#endif
