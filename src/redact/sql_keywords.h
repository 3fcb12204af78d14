/* The words that bear on the shape of what follows them. */
#pragma once

#include "base/slice.h"

enum {
	/* An expression may follow: a sign is unary, and a parenthesis is not a call's. */
	SQL_WORD_LEADS = 1 << 0,
	SQL_WORD_BEFORE_TABLE = 1 << 1,
	/* A parenthesis after the table's name holds its columns. */
	SQL_WORD_BEFORE_COLUMNS = 1 << 2,
	SQL_WORD_BEFORE_ROWS = 1 << 3,
	/* A NULL after it is syntax. */
	SQL_WORD_BEFORE_NULL = 1 << 4,
	/* A FROM or INTO after it is followed by a value, not a table. */
	SQL_WORD_DISTINCT = 1 << 5,
	SQL_WORD_VACUUM = 1 << 6,

	SQL_WORD_BOOLEAN = 1 << 7,
	SQL_WORD_NULL = 1 << 8,

	/* The phrases that may be followed by a secret without quotes. */
	SQL_WORD_IDENTIFIED = 1 << 9,
	SQL_WORD_BY = 1 << 10,
	SQL_WORD_DEFINES = 1 << 11,
	SQL_WORD_ACCOUNT = 1 << 12,
	SQL_WORD_PASSWORD = 1 << 13,
	SQL_WORD_TAKES_KEY = 1 << 14,
	SQL_WORD_KEY = 1 << 15
};
typedef uint32_t sql_word_roles;

/* In any case of letters. 0 for other words. */
sql_word_roles sql_roles_of(slice word);
