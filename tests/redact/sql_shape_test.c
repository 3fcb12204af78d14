#include "redact/sql_shape.h"

#include "unit.h"

#include <stdlib.h>

typedef struct example {
	slice query;
	const char *shape;
} example;

/* The query may hold NULs. */
#define GIVES(query, shape) \
	{ \
		{query, sizeof(query) - 1}, shape \
	}

#define CHECK(dialect, ...) \
	check(dialect, (const example[]){__VA_ARGS__}, COUNT_OF(((const example[]){__VA_ARGS__})))
#define CHECK_EVERYWHERE(...) \
	for (sql_dialect dialect = SQL_UNKNOWN; dialect <= SQL_SQLITE; dialect++) { \
		CHECK(dialect, __VA_ARGS__); \
	}

static void check(sql_dialect dialect, const example *examples, size_t count)
{
	size_t failures = 0;

	for (size_t i = 0; i < count; i++) {
		char buffer[256];
		text shape = TEXT_IN(buffer);

		sql_shape_append(&shape, examples[i].query, dialect);
		if (strcmp(buffer, examples[i].shape) != 0 || shape.length != strlen(buffer) || shape.cut) {
			print_error("In dialect %d: %s\n  gives: %s\n    not: %s\n", dialect, examples[i].query.bytes,
				buffer, examples[i].shape);
			failures++;
		}
	}
	assert_int_equal(failures, 0);
}

/* clang-format off */
static void spacing_is_canonical(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("SELECT * FROM users WHERE id = 42", "SELECT * FROM users WHERE id = ?"),
		GIVES(" select*from Users\twhere id=\n 42 ;; ", "select * from Users where id = ?"),
		GIVES("SELECT COUNT( * ),u . a,u.* FROM u", "SELECT COUNT(*), u.a, u.* FROM u"),
		GIVES("SELECT MAX (a) WHERE(a>=1)AND(b<>2)OR c!=3", "SELECT MAX(a) WHERE (a >= ?) AND (b <> ?) OR c != ?"),
		GIVES("INSERT INTO s.t(a,b)VALUES(1,2)", "INSERT INTO s.t (a, b) VALUES (?)"),
		GIVES("BEGIN;SELECT 1 ; COMMIT;", "BEGIN; SELECT ?; COMMIT"),
		GIVES("SELECT\0a\x01\x7f" "b", "SELECT a b"),
		GIVES("", ""),
		GIVES(" ; ", ""));
}

static void nothing_looks_like_a_tag(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("a<b AND c<=d AND e<>f AND g<<h", "a < b AND c <= d AND e <> f AND g < < h"),
		GIVES("a<.b<,(c<)<;d<", "a < .b < , (c < ) < ; d < "));
	CHECK(SQL_MYSQL, GIVES("SELECT `<b>\n` WHERE a<=>1", "SELECT `< b> ` WHERE a <=> ?"));
}

static void numbers_and_constants_go(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("SELECT 1, -2, +.5, 1., 1.5e-10, 2E+3, 0xFf, 0b01, 0o17, 1_000, - -1", "SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"),
		GIVES("SELECT a-1, a - -1, (a)+2, -a, 1-2, 0x1e+a", "SELECT a - ?, a - ?, (a) + ?, -a, ? - ?, ? + a"),
		GIVES("a BETWEEN -1 AND -2 LIMIT 10, 20", "a BETWEEN ? AND ? LIMIT ?, ?"),
		GIVES("SELECT t1.c2 FROM wp_2_posts t1", "SELECT t1.c2 FROM wp_2_posts t1"),
		GIVES("token = 5f4dcc3b5aa765d6", "token = ?"),
		GIVES("SET a = TRUE, b = false, c = Null, t.null = 1", "SET a = ?, b = ?, c = ?, t.null = ?"),
		GIVES("a IS NULL OR b is not null, c INT NOT NULL", "a IS NULL OR b is not null, c INT NOT NULL"));
	CHECK(SQL_MYSQL, GIVES("SELECT \\N FROM 2fa_codes WHERE a = 1e5", "SELECT ? FROM 2fa_codes WHERE a = ?"));
}

static void placeholders_are_values(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("SELECT ?, ?12, $1, :name, :2", "SELECT ?, ?, ?, ?, ?"),
		GIVES("SELECT a :: text, $1::int", "SELECT a::text, ?::int"));
	CHECK(SQL_SQLITE, GIVES("SELECT @a, $b", "SELECT ?, ?"));
	CHECK(SQL_MYSQL, GIVES("SET @a:=1, @@session.b=2", "SET @a := ?, @@session.b = ?"));
}

static void strings_go(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("SELECT 'a', '', 'it''s', 'a' 'b'\n'c', 'a\0b'", "SELECT ?, ?, ?, ?, ?"),
		GIVES("SELECT N'a', e'a', U&'a', B'1', x'ff', _utf8mb4'a', _binary 'a'", "SELECT ?, ?, ?, ?, ?, ?, ?"),
		GIVES("SELECT DATE '2020-01-01' WHERE a LIKE'x'AND b", "SELECT DATE ? WHERE a LIKE ? AND b"),
		GIVES("SELECT '-- a', '/* b', '# c', d", "SELECT ?, ?, ?, d"));
	CHECK(SQL_POSTGRESQL,
		GIVES("SELECT $$it's$$, $a$ $$ $b$ x $a$, a$b$c", "SELECT ?, ?, a$b$c"),
		GIVES("SELECT E'a\\'b', c", "SELECT ?, c"),
		GIVES("SELECT E'a' -- b\n 'c\\' d \\'', e", "SELECT ?, e"),
		GIVES("SELECT a->>'b', c #> '{d}', e @> '1'", "SELECT a ->> ?, c #> ?, e @> ?"));
	CHECK(SQL_UNKNOWN,
		GIVES("SELECT q'[a' b 'c]', nQ'!a' b '!', d", "SELECT ?, ?, d"),
		GIVES("SELECT q'[it's]', d", "SELECT ?"),
		GIVES("SELECT $t$ a $t$, b", "SELECT ?, b"));
}

static void comments_go(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("/* it's */SELECT/**/a -- it's\n, b --", "SELECT a, b"),
		GIVES("SELECT /*+ INDEX(t) */ a /*!50000 , b */ FROM t", "SELECT a FROM t"));
	CHECK(SQL_MYSQL,
		GIVES("SELECT a # it's\n, b", "SELECT a, b"),
		GIVES("SELECT a /* /* */, b", "SELECT a, b"),
		GIVES("SELECT a /*! , 'b */ c' */, d", "SELECT a, d"),
		GIVES("SELECT a --note\n, b", "SELECT a, b"),
		GIVES("SELECT a--'b\nc', d", "SELECT a - ?, d"));
	CHECK(SQL_POSTGRESQL,
		GIVES("SELECT a /* b /* c */ d */, e # f", "SELECT a, e # f"),
		GIVES("SELECT a -- b\r, 'c\nd'", "SELECT a, ?"));
	CHECK(SQL_UNKNOWN, GIVES("SELECT a /* b /* c */ d */, e # f", "SELECT a, e"));
}

static void what_never_ends_takes_the_rest(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("SELECT a, 'b, c", "SELECT a, ?"),
		GIVES("SELECT a FROM \"b, c", "SELECT a FROM ?"),
		GIVES("SELECT a /* b, c", "SELECT a"));
	CHECK(SQL_MYSQL, GIVES("SELECT `a, 'b'", "SELECT ?"), GIVES("SELECT 'a\\", "SELECT ?"));
	CHECK(SQL_POSTGRESQL, GIVES("SELECT $a$ b $b$ c $a", "SELECT ?"));
	CHECK(SQL_SQLITE, GIVES("SELECT [a, 'b'", "SELECT ?"));
}

static void lists_merge(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("a IN(1)", "a IN (?)"),
		GIVES("a IN (1,-2,'c',NULL,:d)", "a IN (?)"),
		GIVES("(a, b) IN ((1,2),(3,4),(5,6))", "(a, b) IN ((?))"),
		GIVES("VALUES (1,'a'),(2,'b')", "VALUES (?)"),
		GIVES("INSERT INTO t VALUE (1),(2),(3)", "INSERT INTO t VALUE (?)"),
		GIVES("VALUES (1,NOW()),(2,NOW()),(3,NOW()) RETURNING 1, 2", "VALUES (?, NOW()) RETURNING ?, ?"),
		GIVES("VALUES (1,NOW()),(2,DEFAULT),(3,DEFAULT)", "VALUES (?, NOW()), (?, DEFAULT)"),
		GIVES("VALUES (f(1,2)),(f(3)); SELECT 1, 2", "VALUES (f(?)); SELECT ?, ?"),
		GIVES("FROM (VALUES (1),(2)) v", "FROM (VALUES (?)) v"),
		GIVES("ORDER BY FIELD(id,3,1,2)", "ORDER BY FIELD(id, ?)"),
		GIVES("a IN (UNHEX('a'),UNHEX('b'))", "a IN (UNHEX(?))"),
		GIVES("f(1, 2 + a, 3)", "f(?, ? + a, ?)"));
	CHECK(SQL_POSTGRESQL, GIVES("SELECT ARRAY [1,2], a[1]", "SELECT ARRAY[?], a[?]"));
	CHECK(SQL_UNKNOWN, GIVES("SELECT ARRAY[1,2] FROM [t]", "SELECT ARRAY[?] FROM [t]"));
}

static void double_quotes_stay_only_around_names(void **state)
{
	CHECK(SQL_MYSQL, GIVES("SELECT \"a\", `b``'c` FROM \"t\".u", "SELECT ?, `b``'c` FROM ?.u"));
	CHECK(SQL_UNKNOWN, GIVES("SELECT \"a\", `b` FROM [dbo].[t]", "SELECT ?, `b` FROM [dbo].[t]"));
	CHECK(SQL_POSTGRESQL, GIVES("SELECT \"a\"\"'b\" FROM \"t\"", "SELECT \"a\"\"'b\" FROM \"t\""));
	CHECK(SQL_SQLITE,
		GIVES("SELECT \"t\" . \"a\", \"b\" FROM \"t\" JOIN \"u\"", "SELECT \"t\".\"a\", ? FROM \"t\" JOIN \"u\""),
		GIVES("UPDATE \"t\" SET [it's] = \"b\", `c` = 1", "UPDATE \"t\" SET [it's] = ?, `c` = ?"),
		GIVES("a IS DISTINCT /**/ FROM \"b\"", "a IS DISTINCT FROM ?"),
		GIVES("VACUUM main INTO \"file\"", "VACUUM main INTO ?"),
		GIVES("SELECT 1. \"a\", \"b\" .5", "SELECT ?, ?"));
}

static void a_reading_that_is_malformed_does_not_count(void **state)
{
	CHECK(SQL_MYSQL,
		GIVES("name = 'O\\'Brien' AND id = 5", "name = ? AND id = ?"),
		GIVES("a = 'O\\'Brien' AND b = 'O\\'Neil' AND c = 5", "a = ? AND b = ? AND c = ?"),
		GIVES("a = '{\\\"b\\\":\\\"c\\\\\\\\\\\"}' AND d = \"e\\\"\"", "a = ? AND d = ?"),
		GIVES("a = '\xe3\x81\x82\\'s' AND b = 1", "a = ? AND b = ?"),
		GIVES("`\xe5\x90\x8d` = 1 AND `\xe5\x90\x8d` = 2", "`\xe5\x90\x8d` = ? AND `\xe5\x90\x8d` = ?"));
	CHECK(SQL_POSTGRESQL, GIVES("a LIKE 'b' ESCAPE '\\' AND c = 5", "a LIKE ? ESCAPE ? AND c = ?"));
	CHECK(SQL_SQLITE, GIVES("a = 'b\\' AND c = 'd\\' AND e", "a = ? AND c = ? AND e"));
}

static void every_reading_that_counts_has_a_veto(void **state)
{
	CHECK(SQL_MYSQL,
		/* NO_BACKSLASH_ESCAPES, whole and cut short; ANSI_QUOTES; GBK in a string and in a name. */
		GIVES("a = 'b\\' AND c = ' secret ' -- '", "a = ?"),
		GIVES("a = 'b\\' AND c = 'secret", "a = ?"),
		GIVES("\"a\\\" = 'b\\' \" secret -- '", "?"),
		GIVES("a = '\xbf\\' AND b = ' secret \\' c'", "a = ?"),
		GIVES("`\x95`` = '` secret -- '", "?"));
	CHECK(SQL_POSTGRESQL, GIVES("a = 'b\\' secret \\'' AND c", "a = ? AND c"));
	CHECK(SQL_UNKNOWN, GIVES("name = 'O\\'Brien' AND id = 5", "name = ?"));
}

static void binary_values_leave_the_shape_whole(void **state)
{
	CHECK(SQL_MYSQL, GIVES("a = '\xbf\\'\x01#\xfe' AND b = 1", "a = ? AND b = ?"),
		GIVES("a = 'x\\'#\\0' AND b = 1", "a = ? AND b = ?"),
		GIVES("a = '\x95\\'\xe9#' AND b = _binary'\xff\\Z'", "a = ? AND b = ?"));
}

static void secrets_without_quotes_go(void **state)
{
	CHECK_EVERYWHERE(
		GIVES("PRAGMA key = secret; PRAGMA foreign_keys = ON", "PRAGMA key = ?; PRAGMA foreign_keys = ON"),
		GIVES("pragma main.hexrekey(abc)", "pragma main.hexrekey(?)"),
		GIVES("ATTACH 'a' AS b KEY secret", "ATTACH ? AS b KEY ?"),
		GIVES("ALTER USER a IDENTIFIED BY \"new\" REPLACE old", "ALTER USER a IDENTIFIED BY ?"),
		GIVES("CREATE ROLE a WITH PASSWORD \"secret\"", "CREATE ROLE a WITH PASSWORD ?"),
		GIVES("SELECT user, password, key FROM t ORDER BY a", "SELECT user, password, key FROM t ORDER BY a"));
}
/* clang-format on */

static void a_small_buffer_gets_the_start_of_the_shape(void **state)
{
	const char *query = "INSERT INTO t VALUES (1, NOW()), (2, NOW()), (3, DAY()) RETURNING a IN (1, 2, 3)";
	const char *whole = "db INSERT INTO t VALUES (?, NOW()), (?, DAY()) RETURNING a IN (?)";

	for (size_t capacity = 1; capacity <= strlen(whole) + 1; capacity++) {
		char *buffer = malloc(capacity);
		text shape = text_in(buffer, capacity);

		text_add(&shape, "db ");
		sql_shape_append(&shape, slice_of(query), SQL_MYSQL);
		assert_int_equal(shape.length, capacity - 1);
		assert_int_equal(strlen(buffer), capacity - 1);
		assert_memory_equal(buffer, whole, capacity - 1);
		assert_int_equal(shape.cut, capacity <= strlen(whole));
		free(buffer);
	}
}

static void a_long_list_fits_a_short_buffer(void **state)
{
	static char long_buffer[100000];
	char buffer[32];
	text query = TEXT_IN(long_buffer), shape = TEXT_IN(buffer);

	text_add(&query, "a IN (0");
	for (uint64_t i = 1; i < 10000; i++) {
		text_add(&query, ", ");
		text_add_number(&query, i);
	}
	text_add(&query, ") AND b");
	sql_shape_append(&shape, (slice){query.bytes, query.length}, SQL_SQLITE);
	assert_string_equal(buffer, "a IN (?) AND b");
	assert_false(shape.cut);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(spacing_is_canonical),
		cmocka_unit_test(nothing_looks_like_a_tag),
		cmocka_unit_test(numbers_and_constants_go),
		cmocka_unit_test(placeholders_are_values),
		cmocka_unit_test(strings_go),
		cmocka_unit_test(comments_go),
		cmocka_unit_test(what_never_ends_takes_the_rest),
		cmocka_unit_test(lists_merge),
		cmocka_unit_test(double_quotes_stay_only_around_names),
		cmocka_unit_test(a_reading_that_is_malformed_does_not_count),
		cmocka_unit_test(every_reading_that_counts_has_a_veto),
		cmocka_unit_test(binary_values_leave_the_shape_whole),
		cmocka_unit_test(secrets_without_quotes_go),
		cmocka_unit_test(a_small_buffer_gets_the_start_of_the_shape),
		cmocka_unit_test(a_long_list_fits_a_short_buffer),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
