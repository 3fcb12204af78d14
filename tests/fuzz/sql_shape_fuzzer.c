/* A libFuzzer target for sql_shape_append() and url_host_append(). The input is tried as a query in each
 * dialect, as a value inside a query, as a URL, and as parts of one. */
#include "redact/sql_shape.h"
#include "redact/url_host.h"

#include "require.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* On the heap, so that ASan sees a write just past the end. */
static text new_text(size_t capacity)
{
	char *buffer = malloc(capacity);

	REQUIRE(buffer != NULL);
	return text_in(buffer, capacity);
}

static text shape_of(slice query, sql_dialect dialect, size_t capacity)
{
	text shape = new_text(capacity);

	sql_shape_append(&shape, query, dialect);
	REQUIRE(strlen(shape.bytes) == shape.length);
	for (const char *at = shape.bytes; *at; at++) {
		REQUIRE((unsigned char) *at >= ' ' && *at != 0x7f);
		REQUIRE(*at != '<' || at[1] == ' ' || at[1] == '=' || at[1] == '>');
	}
	return shape;
}

static void check_as_query(slice query, sql_dialect dialect)
{
	size_t small = 1 + query.length % 61;
	text whole = shape_of(query, dialect, 3 * query.length + 2), start = shape_of(query, dialect, small);

	REQUIRE(!whole.cut);
	REQUIRE(start.cut == (whole.length >= small));
	REQUIRE(start.length <= whole.length && memcmp(start.bytes, whole.bytes, start.length) == 0);
	REQUIRE(start.cut ? start.length + 2 >= small : start.length == whole.length);
	/* Only a quoted name may hold a quote. */
	REQUIRE(!strchr(whole.bytes, '\'') || strpbrk(whole.bytes, "`\"["));
	free(whole.bytes);
	free(start.bytes);
}

/* Whatever the value is, and whichever way it was escaped, the shape holds nothing but the query's own code.
 */
static void check_as_value(slice value, sql_dialect dialect, bool escapes)
{
	text query = new_text(4 * value.length + 32);

	for (int round = 0; round < 2; round++) {
		text_add(&query, round == 0 ? "a = '" : "' AND b = '");
		for (size_t i = 0; i < value.length; i++) {
			if (value.bytes[i] == '\'' || (escapes && value.bytes[i] == '\\')) {
				text_add(&query, escapes ? "\\" : "'");
			}
			text_add_bytes(&query, &value.bytes[i], 1);
		}
	}
	text_add(&query, "'");

	text shape = shape_of((slice){query.bytes, query.length}, dialect, 64);
	const char *code = "a = ? AND b = ?";
	for (const char *at = shape.bytes; *at; at++) {
		if (*at != ' ' && *at != '?') {
			code = strchr(code, *at);
			REQUIRE(code != NULL);
			code++;
		}
	}
	REQUIRE(strncmp(shape.bytes, "a =", 3) == 0);
	free(shape.bytes);
	free(query.bytes);
}

static void check_as_url(slice url)
{
	text host = new_text(url.length + 2);

	url_host_append(&host, url);
	REQUIRE(!host.cut && host.length > 0 && strlen(host.bytes) == host.length);
	for (const char *at = host.bytes; *at && strcmp(host.bytes, "?") != 0; at++) {
		REQUIRE((unsigned char) *at > ' ' && !strchr("@/\\?#<&=;\x7f", *at) && (*at < 'A' || *at > 'Z'));
	}
	free(host.bytes);
}

static void check_as_part_of_url(const char *before, slice part, const char *after)
{
	text url = new_text(part.length + 64), host = new_text(64);

	text_add(&url, before);
	text_add_bytes(&url, part.bytes, part.length);
	text_add(&url, after);
	url_host_append(&host, (slice){url.bytes, url.length});
	REQUIRE(strcmp(host.bytes, "example.com") == 0 || strcmp(host.bytes, "?") == 0);
	free(url.bytes);
	free(host.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	slice input = {(const char *) bytes, length};

	for (sql_dialect dialect = SQL_UNKNOWN; dialect <= SQL_SQLITE; dialect++) {
		check_as_query(input, dialect);
		check_as_value(input, dialect, false);
		if (dialect != SQL_SQLITE) {
			check_as_value(input, dialect, true);
		}
	}
	check_as_url(input);
	check_as_part_of_url("https://user:password@example.com/", input, "");
	/* With a slash, a password can spell a host and a path of its own. */
	if (length == 0 || !memchr(bytes, '/', length)) {
		check_as_part_of_url("https://user:", input, "@example.com/");
	}
	return 0;
}
