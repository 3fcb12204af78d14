/* Reduces a query to its shape: the same text for queries that differ only in their values.
 *
 * Literals and placeholders become "?", lists of them "(?)", and comments go. No byte of a literal or a
 * comment reaches the shape, under any reading of the quotes that the server might take. */
#pragma once

#include "base/text.h"
#include "base/slice.h"

typedef enum {
	/* Any of the others, or one more: Oracle, SQL Server, Firebird. */
	SQL_UNKNOWN,
	SQL_MYSQL,
	SQL_POSTGRESQL,
	SQL_SQLITE
} sql_dialect;

/* Appends as much of the shape as fits. It takes linear time, allocates nothing and is async-signal-safe. */
void sql_shape_append(text *shape, slice query, sql_dialect dialect);
