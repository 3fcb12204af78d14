#include "redact/sql_shape.h"

#include "redact/sql_draft.h"
#include "redact/sql_keywords.h"
#include "redact/sql_readings.h"

/* What was written last. */
typedef enum {
	AFTER_OPERATOR,
	/* An opening bracket, a dot, "::" or a unary sign: what follows touches it. */
	AFTER_PREFIX,
	AFTER_DOT,
	AFTER_NAME,
	AFTER_VALUE,
	AFTER_CLOSING
} position;

typedef struct shaper {
	sql_readings readings;
	sql_draft draft;
	position at;
	/* Of the last token, and of all the words of this statement. */
	sql_word_roles last_roles;
	sql_word_roles statement_roles;
	/* The name being written is a table's, and its columns may follow. */
	bool expects_columns;
	/* Until the statement ends, names are taken for values. */
	bool expects_secret;
	/* These wait for the next token: a sign goes with its number, and the last semicolon goes. */
	char held_sign;
	bool holds_semicolon;
} shaper;

static bool wants_space(const shaper *self)
{
	return self->at != AFTER_PREFIX && self->at != AFTER_DOT;
}

static void wrote(shaper *self, position at)
{
	self->at = at;
	self->last_roles = 0;
}

static void release_sign(shaper *self)
{
	if (self->held_sign) {
		sql_draft_add(&self->draft, (slice){&self->held_sign, 1}, wants_space(self));
		self->held_sign = '\0';
		wrote(self, AFTER_PREFIX);
	}
}

/* Values in a row are the pieces of one string, or of a stretch on which the readings differ. */
static void add_value(shaper *self)
{
	self->held_sign = '\0';
	self->expects_columns = false;
	if (self->at != AFTER_VALUE) {
		sql_draft_add(&self->draft, (slice){"?", 1}, wants_space(self));
		wrote(self, AFTER_VALUE);
	}
}

static void add_name(shaper *self, slice name)
{
	if (self->expects_secret) {
		add_value(self);
		return;
	}
	release_sign(self);
	if (self->at == AFTER_CLOSING) {
		sql_draft_set_rows(&self->draft, false);
	}
	if (self->at != AFTER_DOT) {
		self->expects_columns = self->last_roles & SQL_WORD_BEFORE_COLUMNS;
	}
	sql_draft_add(&self->draft, name, wants_space(self));
	wrote(self, AFTER_NAME);
}

/* Leaves out the roles that the word does not have in this place. */
static sql_word_roles roles_in_context(const shaper *self, slice word)
{
	sql_word_roles roles = sql_roles_of(word);

	if (self->at == AFTER_DOT) {
		/* PRAGMA main.key */
		return roles & SQL_WORD_KEY;
	}
	if (!(self->last_roles & SQL_WORD_DEFINES)) {
		roles &= ~SQL_WORD_ACCOUNT;
	}
	if ((self->last_roles & SQL_WORD_DISTINCT) || (self->statement_roles & SQL_WORD_VACUUM)) {
		roles &= ~SQL_WORD_BEFORE_TABLE;
	}
	/* Elsewhere VALUE is the name of a column. */
	if ((roles & SQL_WORD_BEFORE_ROWS) && !(roles & SQL_WORD_LEADS)) {
		return self->at == AFTER_CLOSING || self->expects_columns ? roles | SQL_WORD_LEADS : 0;
	}
	return roles;
}

static bool announces_secret(const shaper *self, sql_word_roles roles)
{
	return ((roles & SQL_WORD_BY) && (self->last_roles & SQL_WORD_IDENTIFIED)) ||
		((roles & SQL_WORD_PASSWORD) && (self->statement_roles & SQL_WORD_ACCOUNT)) ||
		((roles & SQL_WORD_KEY) && (self->statement_roles & SQL_WORD_TAKES_KEY));
}

static void add_word(shaper *self, slice word)
{
	sql_word_roles roles = roles_in_context(self, word);

	if (!roles) {
		add_name(self, word);
		return;
	}
	if (self->expects_secret || (roles & SQL_WORD_BOOLEAN) ||
		((roles & SQL_WORD_NULL) && !(self->last_roles & SQL_WORD_BEFORE_NULL))) {
		add_value(self);
		return;
	}

	bool expects_secret = announces_secret(self, roles);
	/* "VALUES (a)" after an operator is MySQL's function. */
	bool starts_rows =
		(roles & SQL_WORD_BEFORE_ROWS) && (self->at != AFTER_OPERATOR || !self->statement_roles);

	add_name(self, word);
	if (starts_rows) {
		sql_draft_set_rows(&self->draft, true);
	}
	self->expects_secret = expects_secret;
	self->last_roles = roles;
	self->statement_roles |= roles;
}

static bool can_only_be_name(const shaper *self)
{
	return !self->held_sign && (self->at == AFTER_DOT || (self->last_roles & SQL_WORD_BEFORE_TABLE));
}

static bool is_after_operand(const shaper *self)
{
	return self->at == AFTER_VALUE || self->at == AFTER_CLOSING ||
		(self->at == AFTER_NAME && !(self->last_roles & SQL_WORD_LEADS));
}

static void add_opening(shaper *self, slice bracket)
{
	bool is_call = self->at == AFTER_NAME && is_after_operand(self) && !self->expects_columns;
	/* SQL Server quotes names with brackets, and puts a space before them. */
	bool is_subscript = bracket.bytes[0] == '[' && is_after_operand(self) &&
		(self->readings.dialect != SQL_UNKNOWN || (unsigned char) bracket.bytes[-1] > ' ');

	sql_draft_open(&self->draft, bracket, wants_space(self) && !is_call && !is_subscript);
	wrote(self, AFTER_PREFIX);
}

static void add_symbol(shaper *self, slice symbol)
{
	char mark = symbol.length == 1 ? symbol.bytes[0] : '\0';

	if ((mark == '-' || mark == '+') && !is_after_operand(self)) {
		self->held_sign = (self->held_sign == '-') != (mark == '-') ? '-' : '+';
		return;
	}
	release_sign(self);
	switch (mark) {
		case '(':
		case '[':
			add_opening(self, symbol);
			break;
		case ')':
		case ']':
			sql_draft_close(&self->draft, symbol);
			wrote(self, AFTER_CLOSING);
			break;
		case ',':
			sql_draft_add_comma(&self->draft);
			wrote(self, AFTER_OPERATOR);
			break;
		case '.':
			sql_draft_add(&self->draft, symbol, false);
			wrote(self, AFTER_DOT);
			return;
		case ';':
			sql_draft_set_rows(&self->draft, false);
			self->holds_semicolon = self->draft.length > self->draft.start;
			self->expects_secret = false;
			self->statement_roles = 0;
			wrote(self, AFTER_OPERATOR);
			break;
		default: {
			bool is_cast = symbol.length == 2 && symbol.bytes[0] == ':' && symbol.bytes[1] == ':';

			sql_draft_add(&self->draft, symbol, wants_space(self) && !is_cast);
			wrote(self, is_cast ? AFTER_PREFIX : AFTER_OPERATOR);
		}
	}
	self->expects_columns = false;
}

static void add_token(shaper *self, sql_token token)
{
	slice bytes = {token.start, (size_t) (token.end - token.start)};

	if (self->holds_semicolon && !(token.kind == SQL_TOKEN_SYMBOL && *token.start == ';')) {
		sql_draft_add(&self->draft, (slice){";", 1}, false);
		self->holds_semicolon = false;
	}
	if (token.kind == SQL_TOKEN_WORD) {
		add_word(self, bytes);
	} else if (token.kind == SQL_TOKEN_SYMBOL) {
		add_symbol(self, bytes);
	} else if (token.kind == SQL_TOKEN_QUOTED_NAME ||
		(token.kind == SQL_TOKEN_NAME_OR_VALUE &&
			(can_only_be_name(self) || sql_lexer_is_before_dot(&self->readings.usual)))) {
		add_name(self, bytes);
	} else {
		add_value(self);
	}
}

void sql_shape_append(text *shape, slice query, sql_dialect dialect)
{
	/* Not zeroed as a whole: most of it is for rival readings and deep lists, which few queries have. */
	shaper self;

	if (query.length == 0) {
		return;
	}
	sql_readings_start(&self.readings, query, dialect);
	sql_draft_start(&self.draft, shape);
	wrote(&self, AFTER_OPERATOR);
	self.statement_roles = 0;
	self.expects_columns = self.expects_secret = self.holds_semicolon = false;
	self.held_sign = '\0';

	while (!sql_draft_is_full(&self.draft)) {
		sql_token token = sql_readings_next(&self.readings);

		if (token.kind == SQL_TOKEN_END) {
			break;
		}
		add_token(&self, token);
	}
	release_sign(&self);
	sql_draft_finish(&self.draft);
}
