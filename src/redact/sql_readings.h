/* Reads a query in every way that its server might, and calls a token code only if all the readings agree.
 *
 * Where a string ends depends on the server's mode and the connection's character set, and neither is known
 * here. The dialect's default reading supplies the tokens. Its rivals start only once something ambiguous
 * turns up, and then keep step with it. */
#pragma once

#include "redact/sql_lexer.h"
#include "redact/sql_shape.h"

#define SQL_MAX_RIVALS 48

typedef struct sql_readings {
	sql_dialect dialect;
	sql_lexer usual;
	bool are_rivals_chosen;
	uint32_t rival_count;
	sql_lexer rivals[SQL_MAX_RIVALS];
} sql_readings;

void sql_readings_start(sql_readings *readings, slice query, sql_dialect dialect);

/* Never a comment. A token that some reading does not take for code comes as a value, or not at all. */
sql_token sql_readings_next(sql_readings *readings);
