/* Splits a query into tokens, under one syntax for quotes and comments. */
#pragma once

#include "base/slice.h"

/* What a server adds to, or changes in, the standard's syntax. */
enum {
	/* A backslash escapes the next byte. */
	SQL_ESCAPES_IN_SINGLE = 1 << 0,
	SQL_ESCAPES_IN_DOUBLE = 1 << 1,
	SQL_ESCAPES_AFTER_E = 1 << 2,

	SQL_DOLLAR_QUOTES = 1 << 3,
	/* q'[text]' */
	SQL_CHOSEN_QUOTES = 1 << 4,
	/* With neither of these two, double quotes hold a string. */
	SQL_DOUBLE_IS_NAME = 1 << 5,
	SQL_DOUBLE_IS_EITHER = 1 << 6,
	SQL_BACKTICKS = 1 << 7,
	SQL_BRACKETS = 1 << 8,

	SQL_HASH_COMMENTS = 1 << 9,
	SQL_DASHES_NEED_SPACE = 1 << 10,
	SQL_RETURN_ENDS_LINE = 1 << 11,
	SQL_NESTED_COMMENTS = 1 << 12,
	/* Versioned comments and hints hold code, so a quote in them may hide their end mark. */
	SQL_CODE_COMMENTS = 1 << 13,

	/* 2fa_codes */
	SQL_DIGITS_START_NAMES = 1 << 14,
	/* @name and $name */
	SQL_SIGIL_PLACEHOLDERS = 1 << 15,

	/* Character sets in which the second byte of a character may be a backslash. */
	SQL_GBK = 1 << 16,
	SQL_SHIFT_JIS = 1 << 17,
	SQL_BIG5 = 1 << 18,
	SQL_DOUBLE_BYTE = SQL_GBK | SQL_SHIFT_JIS | SQL_BIG5,
	/* It may be a backtick too. */
	SQL_BACKTICK_TRAILS = 1 << 19
};
typedef uint32_t sql_syntax;

typedef enum {
	SQL_TOKEN_END,
	SQL_TOKEN_WORD,
	SQL_TOKEN_QUOTED_NAME,
	SQL_TOKEN_SYMBOL,
	/* A string, a number, a placeholder, or a quoted name that never ends. */
	SQL_TOKEN_VALUE,
	/* SQLite's double quotes. */
	SQL_TOKEN_NAME_OR_VALUE,
	SQL_TOKEN_COMMENT
} sql_token_kind;

typedef struct sql_token {
	sql_token_kind kind;
	const char *start;
	const char *end;
} sql_token;

typedef struct sql_lexer {
	const char *start;
	const char *end;
	sql_syntax syntax;
	/* The latest. */
	sql_token token;

	/* These three tell of all the tokens so far. Another mode of the same server might have read them
	 * otherwise: */
	bool met_ambiguity;
	/* A quote or a comment never ends, or a backslash stands in the code: */
	bool is_malformed;
	/* A word touches the end of a string, which is legal, but is what a misread quote looks like: */
	bool is_suspect;
} sql_lexer;

static inline sql_lexer sql_lexer_of(slice query, sql_syntax syntax)
{
	return (sql_lexer){.start = query.bytes,
		.end = query.bytes + query.length,
		.syntax = syntax,
		.token = {SQL_TOKEN_COMMENT, query.bytes, query.bytes}};
}

/* Spaces and control bytes only separate tokens. */
void sql_lexer_advance(sql_lexer *lexer);

/* Whether a dot comes next, as after the first part of a qualified name. */
bool sql_lexer_is_before_dot(const sql_lexer *lexer);
