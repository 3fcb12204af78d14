/* The shape of a query, and the label for it. A text that came lately is not shaped again. */
#pragma once

#include "redact/sql_shape.h"

/* Cut to the length of a label. Valid until the next call of any of these. */
slice query_shape(slice query, sql_dialect dialect);

uint32_t query_label(slice query, sql_dialect dialect);

void query_labels_forget(void);
