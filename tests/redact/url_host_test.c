#include "redact/url_host.h"

#include "seeded.h"

#define CHECK(url, expected) assert_string_equal(host_of((slice){url, sizeof(url) - 1}), expected)

static const char *host_of(slice url)
{
	static char buffer[256];
	text host = TEXT_IN(buffer);

	url_host_append(&host, url);
	return buffer;
}

static void only_the_host_and_port_stay(void **state)
{
	CHECK("https://API.Example.com/v1/users?token=a#b", "api.example.com");
	CHECK("http://127.0.0.1:8080", "127.0.0.1:8080");
	CHECK("http://my_service?a", "my_service");
	CHECK("http://host#a", "host");
	CHECK("http://host\\path", "host");
	CHECK("http://[::1]:80/a", "[::1]:80");
	CHECK("http://[FE80::1%25eth0]/", "[fe80::1%25eth0]");
	CHECK("http://b\xc3\xbc"
		  "cher.example/",
		"b\xc3\xbc"
		"cher.example");
}

static void the_scheme_may_be_missing(void **state)
{
	CHECK("example.com/a?next=http://other.example/", "example.com");
	CHECK("localhost:8080/a", "localhost:8080");
	CHECK("//example.com/a", "example.com");
}

static void credentials_go(void **state)
{
	CHECK("https://user:pass@example.com:444/a", "example.com:444");
	CHECK("ftp://a@b.c:p@ss@host/", "host");
	CHECK("https://token@[::1]/", "[::1]");
	CHECK("user:pass@host", "host");
	CHECK("http://user:pa\0ss@host", "host");
}

static void what_may_be_a_piece_of_the_credentials_is_no_host(void **state)
{
	CHECK("http://user:pa/ss@host/", "?");
	CHECK("http://user:p#ss@host", "?");
	CHECK("http://user:123?x=y@host", "?");
	CHECK("http://first.last:1234/5@host", "?");
	CHECK("http://first.last#1:pass@host", "?");
	CHECK("http://user:1234/@host", "?");
	CHECK("http://user:p@ss.word/x@host", "?");
	CHECK("http://to/ken@host", "?");
	CHECK("http://corp.example\\user:pass@host", "?");
	CHECK("user:/pa/ss@host", "?");
	CHECK("http://user:pass", "?");
}

static void an_at_sign_in_an_ordinary_path_or_query_is_harmless(void **state)
{
	CHECK("https://example.com/users?email=a@b.c", "example.com");
	CHECK("https://example.com?email=a@b.c", "example.com");
	CHECK("https://example.com/logo@2x.png", "example.com");
	CHECK("https://example.com:8443/@name", "example.com:8443");
	CHECK("http://user:pass@api:8080/users?email=a@b.c", "api:8080");
}

static void a_malformed_host_is_not_shown(void **state)
{
	CHECK("", "?");
	CHECK("http://", "?");
	CHECK("file:///etc/passwd", "?");
	CHECK("/a/path", "?");
	CHECK("http://user@/", "?");
	CHECK("http://host:65536/", "?");
	CHECK("http://host:/", "?");
	CHECK("http://host\0secret/", "?");
	CHECK("http://host&token=a", "?");
	CHECK("http://<b>/", "?");
	CHECK("http://[::1", "?");
	CHECK("http://[secret:x]/", "?");
}

static void add_sloppy_text(text *url)
{
	static const char *const pieces[] = {
		"secret", "secret", "7331", "/", "?", "#", "\\", ":", "@", "=", "[", "%"};

	for (uint32_t count = random_below(5); count > 0; count--) {
		text_add(url, pieces[random_below(COUNT_OF(pieces))]);
	}
}

/* Some passwords spell a URL of their own, with "//" or with a query. Nothing can tell those from one. */
static void check_a_sloppy_password(void)
{
	char buffer[128];
	text url = TEXT_IN(buffer);

	text_add(&url, random_below(2) ? "https://secret:" : "secret:");
	add_sloppy_text(&url);
	if (strstr(buffer, "secret://") || (strchr(buffer, '?') && strchr(buffer, '='))) {
		return;
	}
	text_add(&url, "@example.com/secret?secret#secret");

	const char *host = host_of(slice_of(buffer));
	SEEDED_TRUE(strcmp(host, "example.com") == 0 || strcmp(host, "?") == 0);
}

static void no_piece_of_an_unescaped_password_survives(void **state)
{
	for_each_seed(20000, check_a_sloppy_password);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_host_and_port_stay),
		cmocka_unit_test(the_scheme_may_be_missing),
		cmocka_unit_test(credentials_go),
		cmocka_unit_test(what_may_be_a_piece_of_the_credentials_is_no_host),
		cmocka_unit_test(an_at_sign_in_an_ordinary_path_or_query_is_harmless),
		cmocka_unit_test(a_malformed_host_is_not_shown),
		cmocka_unit_test(no_piece_of_an_unescaped_password_survives),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
