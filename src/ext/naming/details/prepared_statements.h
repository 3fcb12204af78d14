/* The shapes of prepared statements that do not keep their text. A statement may outlive many recordings.
 *
 * It goes by an object's handle and a name: its own handle and no name, or in PostgreSQL its connection's. */
#pragma once

#include "model/symbols.h"

/* The engine reuses handles, so this must be called whenever such an object is made. Needs the guard. */
void prepared_statement_set(uint32_t handle, slice name, slice shape);

/* Empty for an unknown statement. */
slice prepared_statement_shape(uint32_t handle, slice name);

/* Needs the guard. */
void prepared_statements_forget(uint32_t handle);

void prepared_statements_request_end(void);
