/* The shape of a query, and the detail for it. A text that came lately is not shaped again. */
#pragma once

#include "redact/sql_shape.h"

/* Cut to the length of a detail. Valid until the next call of this or query_detail(). */
slice query_shape(slice query, sql_dialect dialect);

uint32_t query_detail(slice query, sql_dialect dialect);

void queries_forget(void);

/* A prepared statement may not keep its text, and may outlive many recordings. Its shape goes by an object's
 * handle and a name: its own handle and no name, or in PostgreSQL its connection's. */

/* The engine reuses handles, so this must be called whenever such an object is made. Needs the guard. */
void prepared_statement_set(uint32_t handle, slice name, slice shape);

/* Empty for an unknown statement. */
slice prepared_statement_shape(uint32_t handle, slice name);

/* Needs the guard. */
void prepared_statements_forget(uint32_t handle);

void prepared_statements_request_end(void);
