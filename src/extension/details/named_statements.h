/* The labels of PostgreSQL's prepared statements, which go by a connection and a name. */
#ifndef PROFILER_EXTENSION_DETAILS_NAMED_STATEMENTS_H
#define PROFILER_EXTENSION_DETAILS_NAMED_STATEMENTS_H

#include "extension/details/label_table.h"

/* `connection` is an object's handle. */
void named_statement_set(uint32_t connection, span name, uint32_t label);
uint32_t named_statement_label(uint32_t connection, span name);
void named_statements_forget(uint32_t connection);

void named_statements_request_end(void);

#endif
