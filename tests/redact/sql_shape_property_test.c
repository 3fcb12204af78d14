/* Writes random queries as the clients of each server and mode would, with a marker in every value and
 * comment. */
#include "redact/sql_shape.h"

#include "seeded.h"

#define MARKER "SECRET"
#define NUMERIC_MARKER "7331"
#define LAST_COLUMN "last_column"
#define QUERY_BYTES 8192

#define PICK(array) ((array)[random_below(COUNT_OF(array))])

typedef struct server {
	const char *name;
	sql_dialect dialect;
	bool is_default;
	bool escapes;
	/* Its client library knows that this byte and the next are one character. */
	char lead_byte;
	/* A letter for each kind of literal and of comment: see write_value() and write_comment(). */
	const char *values;
	const char *comments;
	/* Around names. */
	const char *quotes;
} server;

/* clang-format off */
static const server servers[] = {
	{"MySQL", SQL_MYSQL, true, true, 0, "01'\"Nu+", "-*#!", "``"},
	{"MySQL, NO_BACKSLASH_ESCAPES", SQL_MYSQL, false, false, 0, "01'\"Nu+", "-*#!", "``"},
	{"MySQL, ANSI_QUOTES", SQL_MYSQL, false, true, 0, "01'Nu+", "-*#!", "\"\""},
	{"MySQL, skipping versioned comments", SQL_MYSQL, false, true, 0, "01'\"Nu+", "-*#9", "``"},
	{"MySQL, GBK", SQL_MYSQL, false, true, '\xbf', "01'\"N+", "-*#!", "``"},
	{"MySQL, Shift JIS", SQL_MYSQL, false, true, '\x95', "01'\"N+", "-*#!", "``"},
	{"MySQL, Big5", SQL_MYSQL, false, true, '\xb3', "01'\"N+", "-*#!", "``"},
	{"PostgreSQL", SQL_POSTGRESQL, true, false, 0, "01'NEU$+", "-n", "\"\""},
	{"PostgreSQL, standard_conforming_strings off", SQL_POSTGRESQL, false, true, 0, "01'NE$+", "-n", "\"\""},
	{"PostgreSQL, Shift JIS", SQL_POSTGRESQL, false, false, '\x95', "01'NE$+", "-n", "\"\""},
	{"SQLite", SQL_SQLITE, true, false, 0, "01'\"", "-*", "[]"},
	{"SQL Server", SQL_UNKNOWN, false, false, 0, "01'\"N", "-n", "[]"},
	{"Oracle", SQL_UNKNOWN, false, false, 0, "01'Nq", "-*", "\"\""},
};

static const char *const awkward_pieces[] = {"'", "'", "\"", "`", "--", "-- ", "#", "/*", "*/", "/*!", "$$", "$t$",
	"[", "]", "]'", "q'[", "\n", "\r", " ", " ", ",", ")", "(", ";", " = ", ".", ""};
/* clang-format on */

typedef struct writer {
	const server *server;
	/* With no backslashes and no double bytes, all the modes of a server read a string alike. */
	bool is_unambiguous;
	text query;
	char buffer[QUERY_BYTES];
} writer;

static void add_byte(text *out, char byte)
{
	text_add_bytes(out, &byte, 1);
}

/* Leaves out the pieces that hold a forbidden byte, doubles `quote` or escapes it, and escapes backslashes.
 */
static void write_content(writer *self, char quote, bool escapes, const char *forbidden)
{
	for (uint32_t count = random_below(7); count > 0; count--) {
		const char *piece = PICK(awkward_pieces);
		uint32_t choice = random_below(10);

		if (choice < 3) {
			piece = MARKER;
		} else if (choice < 5 && !self->is_unambiguous) {
			piece = "\\";
		} else if (choice < 7 && !self->is_unambiguous) {
			if (self->server->lead_byte) {
				add_byte(&self->query, self->server->lead_byte);
				add_byte(&self->query, "\\\\`\xa4"[random_below(4)]);
				continue;
			}
			piece = choice == 5 ? "\xe3\x81\x82" : "\xbf";
		}
		if (strpbrk(piece, forbidden)) {
			continue;
		}
		/* The empty piece stands for a NUL. */
		do {
			if (escapes &&
				(*piece == '\\' || (*piece == quote && !self->is_unambiguous && random_below(4)))) {
				add_byte(&self->query, '\\');
			} else if (quote && *piece == quote) {
				add_byte(&self->query, quote);
			}
			add_byte(&self->query, *piece);
		} while (*piece && *++piece);
	}
}

static void write_quoted(writer *self, const char *prefix, char quote, bool escapes, const char *forbidden)
{
	text_add(&self->query, prefix);
	add_byte(&self->query, quote);
	write_content(self, quote, escapes, forbidden);
	add_byte(&self->query, quote);
}

static void write_between(writer *self, const char *opening, const char *forbidden, const char *closing)
{
	text_add(&self->query, opening);
	write_content(self, '\0', false, forbidden);
	text_add(&self->query, closing);
}

static char pick_letter(const char *letters)
{
	return letters[random_below((uint32_t) strlen(letters))];
}

static void write_value(writer *self)
{
	static const char *const numbers[] = {NUMERIC_MARKER, "-" NUMERIC_MARKER, "." NUMERIC_MARKER,
		"1." NUMERIC_MARKER "e-" NUMERIC_MARKER, "0x" NUMERIC_MARKER "f", "1_" NUMERIC_MARKER};
	static const char *const others[] = {"TRUE", "false", "NULL", "?", ":" MARKER, "X'" NUMERIC_MARKER "'"};
	bool escapes = self->server->escapes;
	char kind = pick_letter(self->server->values);

	switch (kind) {
		case '0':
			text_add(&self->query, PICK(numbers));
			break;
		case '1':
			text_add(&self->query, PICK(others));
			break;
		case 'N':
		case 'u':
			write_quoted(self, kind == 'N' ? "N" : "_utf8mb4", '\'', escapes, "");
			break;
		case 'U':
			write_quoted(self, "U&", '\'', false, "");
			break;
		case 'E':
			write_quoted(self, "E", '\'', true, "");
			if (random_below(3) == 0) {
				write_quoted(self, "\n", '\'', true, "");
			}
			break;
		case '+':
			write_quoted(self, "", '\'', escapes, "");
			write_quoted(self, "\n", '\'', escapes, "");
			break;
		case '$':
			if (random_below(2)) {
				write_between(self, "$$", "$", "$$");
			} else {
				write_between(self, "$tag$", "", "$tag$");
			}
			break;
		case 'q':
			write_between(self, "q'[", "]", "]'");
			break;
		default:
			write_quoted(self, "", kind, escapes, "");
	}
}

static void write_comment(writer *self)
{
	switch (pick_letter(self->server->comments)) {
		case '-':
			write_between(self, "-- ", "\r\n", "\n");
			break;
		case '#':
			write_between(self, "#", "\n", "\n");
			break;
		case '*':
			write_between(self, "/* ", "/", " */");
			break;
		case '9':
			write_between(self, "/*!99999 ", "/", " */");
			break;
		case 'n':
			write_between(self, "/* ", "/", " /* ");
			write_between(self, MARKER " */", "/", " */");
			break;
		default:
			write_quoted(
				self, "/*!50000 " MARKER " ", '\'', self->server->escapes, self->is_unambiguous ? "/" : "");
			text_add(&self->query, " */");
	}
}

static void write_gap(writer *self)
{
	text_add(&self->query, random_below(2) ? " " : "\n\t");
	if (random_below(5) == 0) {
		write_comment(self);
	}
}

static void write_list(writer *self)
{
	text_add(&self->query, "(");
	for (uint32_t count = 1 + random_below(3); count > 0; count--) {
		write_value(self);
		text_add(&self->query, count > 1 ? "," : "");
		write_gap(self);
	}
	text_add(&self->query, ")");
}

/* A name must not upset the reading of the quotes after it. */
static void write_name(writer *self, uint32_t choice)
{
	static const char *const names[] = {"name", "it's", "a--b", "a/*b", "a\\"};

	add_byte(&self->query, self->server->quotes[0]);
	text_add(&self->query, names[choice % (COUNT_OF(names) - self->is_unambiguous)]);
	add_byte(&self->query, self->server->quotes[1]);
}

/* `structure` decides all that the shape should show. The rest is random. */
static slice write_query(writer *self, uint32_t structure)
{
	self->query = TEXT_IN(self->buffer);
	text_add(&self->query, "SELECT a FROM t WHERE");
	for (; structure > 0; structure /= 16) {
		write_gap(self);
		if (structure % 4 == 0) {
			text_add(&self->query, "b IN ");
			write_list(self);
		} else if (structure % 4 == 1) {
			text_add(&self->query, "c IN (VALUES ");
			for (uint32_t count = 1 + random_below(2); count > 0; count--) {
				write_list(self);
				text_add(&self->query, count > 1 ? "," : ")");
			}
		} else {
			if (structure % 4 == 2) {
				write_name(self, structure / 4);
			} else {
				text_add(&self->query, "d");
			}
			text_add(&self->query, random_below(2) ? "=" : " = ");
			write_value(self);
		}
		write_gap(self);
		text_add(&self->query, "AND");
	}
	text_add(&self->query, " " LAST_COLUMN);
	SEEDED_TRUE(!self->query.cut);
	return (slice){self->query.bytes, self->query.length};
}

static uint32_t random_structure(void)
{
	return 1 + random_below(1U << (4 * (1 + random_below(3))));
}

static void print_query(const writer *self, slice query, const char *shape)
{
	print_error("%s: ", self->server->name);
	for (size_t i = 0; i < query.length; i++) {
		unsigned char byte = (unsigned char) query.bytes[i];

		print_error(byte >= ' ' && byte < 0x7f ? "%c" : "<%02x>", byte);
	}
	print_error("\ngives: %s\n", shape);
}

/* No other word of the queries has "SEC" in it, so a marker that was cut short shows too. */
static void check_nothing_survives(const writer *self, slice query, sql_dialect dialect)
{
	static char buffer[2 * QUERY_BYTES];
	text shape = TEXT_IN(buffer);

	sql_shape_append(&shape, query, dialect);

	bool has_leaked = strstr(buffer, "SEC") || strstr(buffer, "RET") || strpbrk(buffer, "731");
	if (has_leaked) {
		print_query(self, query, buffer);
	}
	SEEDED_TRUE(!has_leaked && !shape.cut);
}

static void check_secrets_of_each_server(void)
{
	for (size_t i = 0; i < COUNT_OF(servers); i++) {
		static writer self;

		self.server = &servers[i];
		slice query = write_query(&self, random_structure());
		slice start = {query.bytes, random_below((uint32_t) query.length)};

		check_nothing_survives(&self, query, self.server->dialect);
		check_nothing_survives(&self, query, SQL_UNKNOWN);
		check_nothing_survives(&self, start, SQL_UNKNOWN);
		/* Cut short, a query for another mode may be exactly what a whole one for the default would be. */
		if (self.server->is_default) {
			check_nothing_survives(&self, start, self.server->dialect);
		}
	}
}

static void no_value_or_comment_survives(void **state)
{
	for_each_seed(2000, check_secrets_of_each_server);
}

static void check_merging_for_each_server(void)
{
	for (size_t i = 0; i < COUNT_OF(servers); i++) {
		static writer self = {.is_unambiguous = true};
		char buffers[2][512];
		uint32_t structure = random_structure();

		self.server = &servers[i];
		if (!self.server->is_default) {
			continue;
		}
		for (size_t round = 0; round < 2; round++) {
			text shape = TEXT_IN(buffers[round]);
			slice query = write_query(&self, structure);

			sql_shape_append(&shape, query, self.server->dialect);

			bool is_right = strstr(shape.bytes, " AND " LAST_COLUMN) && strcmp(shape.bytes, buffers[0]) == 0;
			if (!is_right) {
				print_query(&self, query, shape.bytes);
			}
			SEEDED_TRUE(is_right);
		}
	}
}

static void queries_that_differ_only_in_values_merge(void **state)
{
	for_each_seed(2000, check_merging_for_each_server);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(no_value_or_comment_survives),
		cmocka_unit_test(queries_that_differ_only_in_values_merge),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
