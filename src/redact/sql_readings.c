#include "redact/sql_readings.h"

#include <assert.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define ESCAPES (SQL_ESCAPES_IN_SINGLE | SQL_ESCAPES_IN_DOUBLE)
#define MYSQL_SYNTAX \
	(ESCAPES | SQL_BACKTICKS | SQL_HASH_COMMENTS | SQL_DASHES_NEED_SPACE | SQL_CODE_COMMENTS | \
		SQL_DIGITS_START_NAMES)
#define POSTGRESQL_SYNTAX \
	(SQL_ESCAPES_AFTER_E | SQL_DOLLAR_QUOTES | SQL_RETURN_ENDS_LINE | SQL_NESTED_COMMENTS)

static const sql_syntax usual_syntax[] = {
	[SQL_UNKNOWN] = SQL_BACKTICKS,
	[SQL_MYSQL] = MYSQL_SYNTAX,
	[SQL_POSTGRESQL] = POSTGRESQL_SYNTAX | SQL_DOUBLE_IS_NAME,
	[SQL_SQLITE] = SQL_DOUBLE_IS_EITHER | SQL_BACKTICKS | SQL_BRACKETS | SQL_SIGIL_PLACEHOLDERS,
};

static const sql_syntax character_sets[] = {0, SQL_GBK, SQL_SHIFT_JIS, SQL_BIG5};

/* The default, ANSI_QUOTES and NO_BACKSLASH_ESCAPES; then the same on a server that skips versioned comments;
 * then MariaDB's MSSQL mode, with and without backslashes. */
static const sql_syntax mysql_modes[] = {
	MYSQL_SYNTAX,
	MYSQL_SYNTAX & ~SQL_ESCAPES_IN_DOUBLE,
	MYSQL_SYNTAX & ~ESCAPES,
	MYSQL_SYNTAX & ~SQL_CODE_COMMENTS,
	MYSQL_SYNTAX & ~(SQL_CODE_COMMENTS | SQL_ESCAPES_IN_DOUBLE),
	MYSQL_SYNTAX & ~(SQL_CODE_COMMENTS | ESCAPES),
	(MYSQL_SYNTAX | SQL_BRACKETS) & ~SQL_ESCAPES_IN_DOUBLE,
	(MYSQL_SYNTAX | SQL_BRACKETS) & ~ESCAPES,
};

/* With standard_conforming_strings on, and off. */
static const sql_syntax postgresql_modes[] = {POSTGRESQL_SYNTAX, POSTGRESQL_SYNTAX | SQL_ESCAPES_IN_SINGLE};

/* SQLite; SQL Server, which may take a lone carriage return either way; Oracle and Firebird. */
static const sql_syntax other_servers[] = {
	SQL_BACKTICKS | SQL_BRACKETS,
	SQL_BACKTICKS | SQL_BRACKETS | SQL_NESTED_COMMENTS,
	SQL_BACKTICKS | SQL_BRACKETS | SQL_NESTED_COMMENTS | SQL_RETURN_ENDS_LINE,
	SQL_BACKTICKS | SQL_CHOSEN_QUOTES,
};

static_assert((COUNT(mysql_modes) + COUNT(postgresql_modes)) * COUNT(character_sets) + COUNT(other_servers) <
		SQL_MAX_RIVALS,
	"every reading has a place");

typedef struct rival_choice {
	slice query;
	/* The parts of the syntax that can make a difference to this query. Readings that agree on them need only
	 * one lexer. */
	sql_syntax relevant;
	bool counts_malformed;
	bool counts_binary;
	uint32_t tried_count;
	sql_syntax tried[SQL_MAX_RIVALS + 1];
} rival_choice;

/* Goes by the lengths of the sequences alone. */
static bool looks_like_utf8(slice query)
{
	unsigned awaited = 0;

	for (size_t i = 0; i < query.length; i++) {
		unsigned char byte = (unsigned char) query.bytes[i];

		if (((byte & 0xc0) == 0x80) != (awaited > 0)) {
			return false;
		}
		awaited = awaited ? awaited - 1 : (unsigned) (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
	}
	return awaited == 0;
}

static sql_syntax find_relevant_syntax(slice query)
{
	sql_syntax relevant = 0;
	bool has_backtick_after_high = false;
	unsigned char previous = 0;

	for (size_t i = 0; i < query.length; previous = (unsigned char) query.bytes[i++]) {
		switch (query.bytes[i]) {
			case '\\':
				relevant |= ESCAPES | SQL_ESCAPES_AFTER_E | (previous >= 0x80 ? SQL_DOUBLE_BYTE : 0);
				break;
			case '`':
				relevant |= SQL_BACKTICKS;
				has_backtick_after_high |= previous >= 0x80;
				break;
			case '\'':
				relevant |= (previous | 0x20) == 'q' ? SQL_CHOSEN_QUOTES : 0;
				break;
			case '$':
				relevant |= SQL_DOLLAR_QUOTES;
				break;
			case '[':
				relevant |= SQL_BRACKETS;
				break;
			case '#':
				relevant |= SQL_HASH_COMMENTS;
				break;
			case '\r':
				relevant |= SQL_RETURN_ENDS_LINE;
				break;
			case '-':
				relevant |= previous == '-' ? SQL_DASHES_NEED_SPACE : 0;
				break;
			case '*':
				relevant |= previous == '/' ? SQL_NESTED_COMMENTS | SQL_CODE_COMMENTS : 0;
				break;
			default:
				break;
		}
	}
	/* Otherwise most queries with quoted names in Chinese, Japanese or Russian would lose them. */
	if (has_backtick_after_high && !looks_like_utf8(query)) {
		relevant |= SQL_DOUBLE_BYTE | SQL_BACKTICK_TRAILS;
	}
	return relevant;
}

/* Control bytes, MySQL's escapes for two of them, or in what is no UTF-8 any byte from 0x80. */
static bool holds_binary(const char *at, const char *end, bool is_utf8)
{
	for (; at < end; at++) {
		unsigned char byte = (unsigned char) *at;

		if ((byte < ' ' && (byte < '\t' || byte > '\r')) || byte == 0x7f || (byte >= 0x80 && !is_utf8) ||
			(byte == '\\' && at + 1 < end && (at[1] == '0' || at[1] == 'Z'))) {
			return true;
		}
	}
	return false;
}

typedef struct outcome {
	bool is_malformed;
	bool is_suspect;
	/* Outside of any value, which shows that a quote within a binary one has been misread. */
	bool has_binary;
} outcome;

/* Stops early if the query is malformed and that is all that matters. */
static outcome read_through(slice query, sql_syntax syntax, bool to_the_end)
{
	sql_lexer lexer = sql_lexer_of(query, syntax);
	bool has_binary = false, is_utf8 = looks_like_utf8(query);

	while (lexer.token.kind != SQL_TOKEN_END && (to_the_end || !lexer.is_malformed)) {
		const char *start = lexer.token.end;

		sql_lexer_advance(&lexer);
		has_binary |= holds_binary(
			start, lexer.token.kind == SQL_TOKEN_VALUE ? lexer.token.start : lexer.token.end, is_utf8);
	}
	return (outcome){lexer.is_malformed, lexer.is_suspect, has_binary};
}

static void try_rival(sql_readings *readings, rival_choice *choice, sql_syntax syntax)
{
	for (uint32_t i = 0; i < choice->tried_count; i++) {
		if (((choice->tried[i] ^ syntax) & choice->relevant) == 0) {
			return;
		}
	}
	choice->tried[choice->tried_count++] = syntax;

	outcome rival = choice->counts_binary && choice->counts_malformed
		? (outcome){0}
		: read_through(choice->query, syntax, choice->counts_malformed);
	if ((choice->counts_malformed || !rival.is_malformed) && (choice->counts_binary || !rival.has_binary)) {
		readings->rivals[readings->rival_count++] = sql_lexer_of(choice->query, syntax);
	}
}

static void try_each_character_set(sql_readings *readings, rival_choice *choice, sql_syntax mode)
{
	try_rival(readings, choice, mode);
	for (size_t i = 1; i < COUNT(character_sets) && (choice->relevant & SQL_DOUBLE_BYTE); i++) {
		try_rival(readings, choice, mode | character_sets[i] | (choice->relevant & SQL_BACKTICK_TRAILS));
	}
}

static void choose_rivals(sql_readings *readings)
{
	sql_dialect dialect = readings->dialect;
	slice query = {readings->usual.start, (size_t) (readings->usual.end - readings->usual.start)};
	rival_choice choice = {.query = query,
		.relevant = find_relevant_syntax(query),
		.tried_count = 1,
		.tried = {readings->usual.syntax}};

	/* A reading is ruled out only in favour of one that looks right. */
	outcome usual = read_through(query, readings->usual.syntax, false);

	choice.counts_malformed = dialect == SQL_UNKNOWN || usual.is_malformed || usual.is_suspect;
	choice.counts_binary = usual.has_binary || usual.is_malformed || usual.is_suspect;
	readings->are_rivals_chosen = true;
	if (dialect == SQL_MYSQL || dialect == SQL_UNKNOWN) {
		for (size_t i = 0; i < COUNT(mysql_modes); i++) {
			try_each_character_set(readings, &choice, mysql_modes[i]);
		}
		/* The server takes "--text" for code, but its author meant a comment. */
		try_rival(readings, &choice, MYSQL_SYNTAX & ~SQL_DASHES_NEED_SPACE);
	}
	if (dialect == SQL_POSTGRESQL || dialect == SQL_UNKNOWN) {
		sql_syntax names = readings->usual.syntax & (SQL_DOUBLE_IS_NAME | SQL_BACKTICKS);

		for (size_t i = 0; i < COUNT(postgresql_modes); i++) {
			try_each_character_set(readings, &choice, postgresql_modes[i] | names);
		}
	}
	for (size_t i = 0; i < COUNT(other_servers) && dialect == SQL_UNKNOWN; i++) {
		try_rival(readings, &choice, other_servers[i]);
	}
}

void sql_readings_start(sql_readings *readings, slice query, sql_dialect dialect)
{
	readings->dialect = dialect;
	readings->usual = sql_lexer_of(query, usual_syntax[dialect]);
	/* SQLite has no modes. */
	readings->are_rivals_chosen = dialect == SQL_SQLITE;
	readings->rival_count = 0;
	if (dialect == SQL_UNKNOWN) {
		choose_rivals(readings);
	}
}

/* What the rival makes of the token's bytes: a comment, a value, or the same as the usual reading. */
static sql_token_kind ask_rival(sql_lexer *rival, sql_token token)
{
	const sql_token *seen = &rival->token;

	while (seen->end <= token.start) {
		sql_lexer_advance(rival);
	}
	if (seen->kind == SQL_TOKEN_COMMENT && seen->start <= token.start && seen->end >= token.end) {
		return SQL_TOKEN_COMMENT;
	}
	for (;;) {
		if (seen->kind == SQL_TOKEN_VALUE || seen->kind == SQL_TOKEN_COMMENT) {
			return SQL_TOKEN_VALUE;
		}
		if (seen->end >= token.end) {
			return token.kind;
		}
		sql_lexer_advance(rival);
	}
}

sql_token sql_readings_next(sql_readings *readings)
{
	sql_token token;

	do {
		sql_lexer_advance(&readings->usual);
		token = readings->usual.token;
		if (token.kind == SQL_TOKEN_END) {
			break;
		}
		if (readings->usual.met_ambiguity && !readings->are_rivals_chosen) {
			choose_rivals(readings);
		}
		for (uint32_t i = 0; i < readings->rival_count && token.kind != SQL_TOKEN_COMMENT; i++) {
			token.kind = ask_rival(&readings->rivals[i], token);
		}
	} while (token.kind == SQL_TOKEN_COMMENT);
	return token;
}
