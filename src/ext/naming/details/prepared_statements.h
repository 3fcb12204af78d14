/* The shapes of prepared statements that do not keep their text. A statement may outlive many recordings.
 *
 * It goes by an object's handle and a name: its own handle and no name, or in PostgreSQL its connection's. */
#ifndef PROFILER_EXTENSION_DETAILS_PREPARED_STATEMENTS_H
#define PROFILER_EXTENSION_DETAILS_PREPARED_STATEMENTS_H

#include "profile/symbols.h"

/* The engine reuses handles, so this must be called whenever such an object is made. Needs the guard. */
void prepared_statement_set(uint32_t handle, span name, span shape);

/* Empty for an unknown statement. */
span prepared_statement_shape(uint32_t handle, span name);

/* Needs the guard. */
void prepared_statements_forget(uint32_t handle);

void prepared_statements_request_end(void);

#endif
