#include "redact/sql_lexer.h"

/* Each skip_*() takes the position of a thing's first byte, and returns the position after its last. */

static bool is_within(char byte, unsigned first, unsigned last)
{
	return (unsigned char) byte - first <= last - first;
}

static bool is_space(char byte)
{
	return (unsigned char) byte <= ' ' || byte == 0x7f;
}

static bool is_digit(char byte)
{
	return is_within(byte, '0', '9');
}

static bool is_high(char byte)
{
	return (unsigned char) byte >= 0x80;
}

/* Right only for letters, but it makes no letter of anything else. */
static char lower(char byte)
{
	return (char) (byte | 0x20);
}

/* Letters, digits, "_" and the bytes from 0x80. */
static bool is_alphanumeric(char byte)
{
	static const uint64_t bits[] = {0x03ff000000000000, 0x07fffffe87fffffe, UINT64_MAX, UINT64_MAX};

	return (bits[(unsigned char) byte / 64] >> ((unsigned char) byte % 64)) & 1;
}

static bool is_letter(char byte)
{
	return is_alphanumeric(byte) && !is_digit(byte);
}

/* A NUL past the end. */
static char peek(const sql_lexer *lexer, const char *at, size_t ahead)
{
	return (size_t) (lexer->end - at) > ahead ? at[ahead] : '\0';
}

static bool is_double_byte(const sql_lexer *lexer, const char *at)
{
	char trail = peek(lexer, at, 1);

	if (trail == '`' && !(lexer->syntax & SQL_BACKTICK_TRAILS)) {
		return false;
	}
	if (lexer->syntax & SQL_GBK) {
		return is_within(*at, 0x81, 0xfe) && is_within(trail, 0x40, 0xfe) && trail != 0x7f;
	}
	if (lexer->syntax & SQL_SHIFT_JIS) {
		return (is_within(*at, 0x81, 0x9f) || is_within(*at, 0xe0, 0xfc)) && is_within(trail, 0x40, 0xfc) &&
			trail != 0x7f;
	}
	return is_within(*at, 0xa1, 0xf9) && (is_within(trail, 0x40, 0x7e) || is_within(trail, 0xa1, 0xfe));
}

static inline const char *skip_character(const sql_lexer *lexer, const char *at)
{
	return at + (is_high(*at) && (lexer->syntax & SQL_DOUBLE_BYTE) && is_double_byte(lexer, at) ? 2 : 1);
}

static const char *skip_spaces(const sql_lexer *lexer, const char *at)
{
	while (at < lexer->end && is_space(*at)) {
		at++;
	}
	return at;
}

static const char *skip_alphanumerics(const sql_lexer *lexer, const char *at)
{
	while (at < lexer->end && is_alphanumeric(*at)) {
		at = skip_character(lexer, at);
	}
	return at;
}

static const char *skip_word(const sql_lexer *lexer, const char *at)
{
	while (at < lexer->end && (is_alphanumeric(*at) || *at == '$')) {
		at = skip_character(lexer, at);
	}
	return at;
}

/* Letters go with it, which covers 0x1f, 0b11, 1_000 and 1.5f, and a token that someone forgot to quote. */
static const char *skip_number(const sql_lexer *lexer, const char *at)
{
	bool is_hex = *at == '0' && lower(peek(lexer, at, 1)) == 'x';

	for (at++; at < lexer->end; at++) {
		bool is_exponent_sign =
			(*at == '+' || *at == '-') && !is_hex && lower(at[-1]) == 'e' && is_digit(peek(lexer, at, 1));

		if (!is_alphanumeric(*at) && *at != '.' && !is_exponent_sign) {
			break;
		}
	}
	return at;
}

/* For a word that starts with a digit: whether it has a letter that no number has. */
static bool is_name_with_digits(const sql_lexer *lexer, const char *at)
{
	while (at < lexer->end && is_digit(*at)) {
		at++;
	}
	if (lower(peek(lexer, at, 0)) == 'e' && is_digit(peek(lexer, at, 1))) {
		return false;
	}
	for (; at < lexer->end && is_alphanumeric(*at); at++) {
		if (is_within(lower(*at), 'g', 'z') && lower(*at) != 'x' && lower(*at) != 'o') {
			return true;
		}
	}
	return false;
}

static const char *skip_unterminated(sql_lexer *lexer)
{
	lexer->is_malformed = true;
	return lexer->end;
}

/* NULL if the quote is never closed. */
static const char *find_end_of_quoted(sql_lexer *lexer, const char *at, bool has_escapes)
{
	char quote = *at++;

	while (at < lexer->end) {
		if (*at == quote) {
			lexer->met_ambiguity |= quote == '`' && is_high(at[-1]);
			if (peek(lexer, at, 1) != quote) {
				return at + 1;
			}
			at += 2;
		} else if (*at == '\\') {
			lexer->met_ambiguity = true;
			at += has_escapes && at + 1 < lexer->end ? 2 : 1;
		} else {
			at = skip_character(lexer, at);
		}
	}
	return NULL;
}

static const char *skip_quoted(sql_lexer *lexer, const char *at, bool has_escapes)
{
	at = find_end_of_quoted(lexer, at, has_escapes);
	if (!at) {
		return skip_unterminated(lexer);
	}
	lexer->is_suspect |= is_alphanumeric(peek(lexer, at, 0));
	return at;
}

static const char *skip_string(sql_lexer *lexer, const char *at)
{
	return skip_quoted(
		lexer, at, lexer->syntax & (*at == '"' ? SQL_ESCAPES_IN_DOUBLE : SQL_ESCAPES_IN_SINGLE));
}

static const char *skip_line(const sql_lexer *lexer, const char *at)
{
	while (at < lexer->end && *at != '\n' && !(*at == '\r' && (lexer->syntax & SQL_RETURN_ENDS_LINE))) {
		at++;
	}
	return at;
}

static bool is_pair(const sql_lexer *lexer, const char *at, char first, char second)
{
	return peek(lexer, at, 0) == first && peek(lexer, at, 1) == second;
}

/* PostgreSQL carries the E over to the pieces that continue the string on later lines. */
static const char *skip_escape_string(sql_lexer *lexer, const char *at)
{
	for (;;) {
		const char *end = skip_quoted(lexer, at, true);

		at = skip_spaces(lexer, end);
		while (is_pair(lexer, at, '-', '-')) {
			at = skip_spaces(lexer, skip_line(lexer, at));
		}
		if (peek(lexer, at, 0) != '\'') {
			return end;
		}
	}
}

static const char *skip_chosen_quotes(sql_lexer *lexer, const char *at)
{
	static const char openers[] = "([{<", closers[] = ")]}>";
	char mark = peek(lexer, at, 1);
	const char *opener = memchr(openers, mark, sizeof(openers) - 1);

	if (lexer->end - at < 2) {
		return skip_unterminated(lexer);
	}
	if (opener) {
		mark = closers[opener - openers];
	}
	for (at += 2; at < lexer->end; at++) {
		if (is_pair(lexer, at, mark, '\'')) {
			return at + 2;
		}
	}
	return skip_unterminated(lexer);
}

/* A tag has no "$" inside, so a failed comparison ends by the next one, and the search is linear. */
static const char *skip_dollar_quotes(sql_lexer *lexer, const char *tag, size_t length)
{
	for (const char *at = tag + length; (size_t) (lexer->end - at) >= length; at++) {
		size_t matched = 0;

		while (matched < length && at[matched] == tag[matched]) {
			matched++;
		}
		if (matched == length) {
			return at + length;
		}
	}
	return skip_unterminated(lexer);
}

static bool starts_line_comment(const sql_lexer *lexer, const char *at)
{
	if (*at == '#') {
		return lexer->syntax & SQL_HASH_COMMENTS;
	}
	return is_pair(lexer, at, '-', '-') &&
		(!(lexer->syntax & SQL_DASHES_NEED_SPACE) || is_space(peek(lexer, at, 2)));
}

static const char *skip_block_comment(sql_lexer *lexer, const char *at)
{
	char mark = peek(lexer, at, 2);
	bool holds_code = (lexer->syntax & SQL_CODE_COMMENTS) &&
		(mark == '!' || mark == '+' || (mark == 'M' && peek(lexer, at, 3) == '!'));
	size_t depth = 1;

	lexer->met_ambiguity |= holds_code;
	for (at += 2; at < lexer->end;) {
		bool is_in_code = holds_code && depth == 1;

		if (is_pair(lexer, at, '*', '/')) {
			at += 2;
			if (--depth == 0) {
				return at;
			}
		} else if (is_pair(lexer, at, '/', '*') && (is_in_code || (lexer->syntax & SQL_NESTED_COMMENTS))) {
			at += 2;
			depth++;
		} else if (!is_in_code) {
			at++;
		} else if (*at == '\'' || *at == '"') {
			at = skip_string(lexer, at);
		} else if (*at == '`') {
			at = skip_quoted(lexer, at, false);
		} else {
			at = starts_line_comment(lexer, at) ? skip_line(lexer, at) : skip_character(lexer, at);
		}
	}
	return skip_unterminated(lexer);
}

static const char *skip_operator(const sql_lexer *lexer, const char *at)
{
	static const char operators[][4] = {"<=>", "->>", "#>>", "!~*", "<=", ">=", "<>", "!=", "::", "||", "&&",
		":=", "=>", "->", "#>", "@>", ">>", "!~", "~*"};
	char second = peek(lexer, at, 1);

	if (is_space(second) || is_alphanumeric(second)) {
		return at + 1;
	}
	for (size_t i = 0; i < sizeof(operators) / sizeof(operators[0]); i++) {
		const char *known = operators[i];

		if (known[0] == *at && known[1] == second && (!known[2] || known[2] == peek(lexer, at, 2))) {
			return at + (known[2] ? 3 : 2);
		}
	}
	return at + 1;
}

static void found(sql_lexer *lexer, sql_token_kind kind, const char *end)
{
	lexer->token.kind = kind;
	lexer->token.end = end;
}

static void found_quoted_name(sql_lexer *lexer, sql_token_kind kind, const char *end)
{
	if (end) {
		found(lexer, kind, end);
	} else {
		found(lexer, SQL_TOKEN_VALUE, skip_unterminated(lexer));
	}
}

/* A word, or the string that it is the prefix of. */
static void read_word(sql_lexer *lexer, const char *at)
{
	const char *end = skip_word(lexer, at);
	size_t length = (size_t) (end - at);
	char first = lower(*at);

	if (*at == '_') {
		/* A character set, as in _utf8mb4'text'. */
		const char *next = skip_spaces(lexer, end);

		if (peek(lexer, next, 0) == '\'') {
			found(lexer, SQL_TOKEN_VALUE, skip_string(lexer, next));
			return;
		}
	} else if (length <= 2 && peek(lexer, end, 0) == '\'') {
		if ((lexer->syntax & SQL_CHOSEN_QUOTES) && lower(end[-1]) == 'q' && (length == 1 || first == 'n')) {
			found(lexer, SQL_TOKEN_VALUE, skip_chosen_quotes(lexer, end));
			return;
		}
		if (length == 1 && first == 'e' && (lexer->syntax & SQL_ESCAPES_AFTER_E)) {
			found(lexer, SQL_TOKEN_VALUE, skip_escape_string(lexer, end));
			return;
		}
		if (length == 1 && (first == 'n' || first == 'e' || first == 'b' || first == 'x')) {
			found(lexer, SQL_TOKEN_VALUE, skip_string(lexer, end));
			return;
		}
	} else if (length == 1 && first == 'u' && is_pair(lexer, end, '&', '\'')) {
		found(lexer, SQL_TOKEN_VALUE, skip_string(lexer, end + 1));
		return;
	}
	found(lexer, SQL_TOKEN_WORD, end);
}

static void read_dollar(sql_lexer *lexer, const char *at)
{
	if (is_digit(peek(lexer, at, 1))) {
		found(lexer, SQL_TOKEN_VALUE, skip_number(lexer, at + 1));
		return;
	}
	if (lexer->syntax & SQL_DOLLAR_QUOTES) {
		const char *tag_end = skip_alphanumerics(lexer, at + 1);

		if (peek(lexer, tag_end, 0) == '$') {
			found(lexer, SQL_TOKEN_VALUE, skip_dollar_quotes(lexer, at, (size_t) (tag_end + 1 - at)));
			return;
		}
	}
	found(lexer, lexer->syntax & SQL_SIGIL_PLACEHOLDERS ? SQL_TOKEN_VALUE : SQL_TOKEN_WORD,
		skip_word(lexer, at));
}

static void read_double_quotes(sql_lexer *lexer, const char *at)
{
	if (lexer->syntax & (SQL_DOUBLE_IS_NAME | SQL_DOUBLE_IS_EITHER)) {
		found_quoted_name(lexer,
			lexer->syntax & SQL_DOUBLE_IS_NAME ? SQL_TOKEN_QUOTED_NAME : SQL_TOKEN_NAME_OR_VALUE,
			find_end_of_quoted(lexer, at, false));
	} else {
		found(lexer, SQL_TOKEN_VALUE, skip_string(lexer, at));
	}
}

/* False if the byte starts nothing but an operator. */
static bool read_marked(sql_lexer *lexer, const char *at)
{
	char next = peek(lexer, at, 1);

	switch (*at) {
		case '(':
		case ')':
		case ',':
			found(lexer, SQL_TOKEN_SYMBOL, at + 1);
			return true;
		case '\'':
			found(lexer, SQL_TOKEN_VALUE, skip_string(lexer, at));
			return true;
		case '"':
			read_double_quotes(lexer, at);
			return true;
		case '`':
			if (!(lexer->syntax & SQL_BACKTICKS)) {
				return false;
			}
			lexer->met_ambiguity |= at > lexer->start && is_high(at[-1]);
			found_quoted_name(lexer, SQL_TOKEN_QUOTED_NAME, find_end_of_quoted(lexer, at, false));
			return true;
		case '[':
			if (!(lexer->syntax & SQL_BRACKETS)) {
				lexer->met_ambiguity = true;
				return false;
			}
			at = memchr(at, ']', (size_t) (lexer->end - at));
			found_quoted_name(lexer, SQL_TOKEN_QUOTED_NAME, at ? at + 1 : NULL);
			return true;
		case '$':
			read_dollar(lexer, at);
			return true;
		case '?':
			found(lexer, SQL_TOKEN_VALUE, is_digit(next) ? skip_number(lexer, at + 1) : at + 1);
			return true;
		case ':':
			if (!is_alphanumeric(next)) {
				return false;
			}
			found(lexer, SQL_TOKEN_VALUE, skip_alphanumerics(lexer, at + 1));
			return true;
		case '@':
			/* PostgreSQL has no variables; there it is an operator, and a literal may touch it. */
			if ((lexer->syntax & SQL_DOLLAR_QUOTES) || (!is_letter(next) && next != '@')) {
				return false;
			}
			found(lexer, lexer->syntax & SQL_SIGIL_PLACEHOLDERS ? SQL_TOKEN_VALUE : SQL_TOKEN_WORD,
				is_letter(peek(lexer, at, next == '@' ? 2 : 1)) ? skip_word(lexer, at + 2) : at + 2);
			return true;
		case '.':
			if (!is_digit(next) || (at > lexer->start && (is_alphanumeric(at[-1]) || at[-1] == '`'))) {
				return false;
			}
			found(lexer, SQL_TOKEN_VALUE, skip_number(lexer, at));
			return true;
		case '-':
		case '#':
			if (!starts_line_comment(lexer, at)) {
				lexer->met_ambiguity |= next == '-';
				return false;
			}
			found(lexer, SQL_TOKEN_COMMENT, skip_line(lexer, at));
			return true;
		case '/':
			if (next != '*') {
				return false;
			}
			found(lexer, SQL_TOKEN_COMMENT, skip_block_comment(lexer, at));
			return true;
		case '\\':
			lexer->met_ambiguity = true;
			/* MySQL's other spelling of NULL. */
			if (next == 'N' && !is_alphanumeric(peek(lexer, at, 2))) {
				found(lexer, SQL_TOKEN_VALUE, at + 2);
				return true;
			}
			lexer->is_malformed = true;
			return false;
		default:
			return false;
	}
}

void sql_lexer_advance(sql_lexer *lexer)
{
	const char *at = skip_spaces(lexer, lexer->token.end);

	lexer->token.start = at;
	if (at == lexer->end) {
		found(lexer, SQL_TOKEN_END, at);
	} else if (is_letter(*at)) {
		read_word(lexer, at);
	} else if (is_digit(*at)) {
		if ((lexer->syntax & SQL_DIGITS_START_NAMES) && is_name_with_digits(lexer, at)) {
			found(lexer, SQL_TOKEN_WORD, skip_word(lexer, at));
		} else {
			found(lexer, SQL_TOKEN_VALUE, skip_number(lexer, at));
		}
	} else if (!read_marked(lexer, at)) {
		found(lexer, SQL_TOKEN_SYMBOL, skip_operator(lexer, at));
	}
}

bool sql_lexer_is_before_dot(const sql_lexer *lexer)
{
	const char *at = skip_spaces(lexer, lexer->token.end);

	return peek(lexer, at, 0) == '.' && !is_digit(peek(lexer, at, 1));
}
