#include "redact/url_path.h"

#include "unit.h"

#define CHECK(target, expected) assert_string_equal(route_of((slice){target, sizeof(target) - 1}), expected)
#define CHECK_KEPT(target) CHECK(target, target)

static const char *route_of(slice target)
{
	static char buffer[URL_PATH_BYTES];
	text route = TEXT_IN(buffer);

	url_path_append(&route, target);
	assert_false(route.cut);
	return buffer;
}

static void a_programmers_words_stay(void **state)
{
	CHECK_KEPT("/");
	CHECK_KEPT("/wp-admin/admin-ajax.php");
	CHECK_KEPT("/wp-json/wp/v2/posts/");
	CHECK_KEPT("/v1/payment_intents");
	CHECK_KEPT("/v18.0/me/accounts");
	CHECK_KEPT("/v2beta1/projects");
	CHECK_KEPT("/oauth2/token/refresh");
	CHECK_KEPT("/api/getHTTPStatus");
	CHECK_KEPT("/api/chat.postMessage");
	CHECK_KEPT("/.well-known/openid-configuration");
	CHECK_KEPT("/graphql");
	CHECK_KEPT("/xmlrpc.php");
	CHECK_KEPT("/checkout/subscriptions/notifications/healthcheck/webhooks/dashboard");
}

static void ids_become_marks(void **state)
{
	CHECK("/users/42/edit", "/users/?/edit");
	CHECK("/2024/05/hello-world/", "/?/?/hello-world/");
	CHECK("/orders/123e4567-e89b-12d3-a456-426614174000/items", "/orders/?/items");
	CHECK("/customers/cus_NffrFeUfNV2Hib", "/customers/?");
	CHECK("/commits/deadbeef", "/commits/?");
	CHECK("/products/blue-shirt-42", "/products/?");
	CHECK("/avatars/9f2c1a.png", "/avatars/?.png");
	CHECK("/caf\xc3\xa9/a%20b/<b>/a\0b", "/?/?/?/?");
}

static void secrets_go(void **state)
{
	CHECK("/users/jane@example.com/orders", "/users/?/orders");
	CHECK("/users/jane%40example.com", "/users/?");
	CHECK("/bot123456:ABC-DEF/sendMessage", "/?/sendMessage");
	CHECK("/verify/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.signature", "/verify/?");
	CHECK("/cart;jsessionid=hunter", "/?");
	CHECK("/proxy/https://jane:hunter@host/feed", "/proxy/?//?/feed");
	CHECK("/token/hunter/orders", "/token/?/orders");
	CHECK("/api_key/hunter", "/api_key/?");
}

static void only_the_path_is_read(void **state)
{
	CHECK("/search?q=/hunter", "/search");
	CHECK("/search#/hunter", "/search");
	CHECK("?next=/hunter", "/");
	CHECK("\\hunter", "/");
	CHECK("", "/");
	assert_string_equal(route_of((slice){0}), "/");
}

static void a_long_path_ends_at_a_whole_segment(void **state)
{
	char buffer[1000];
	text path = TEXT_IN(buffer);

	while (!path.cut) {
		text_add(&path, "/orders");
	}

	const char *route = route_of(slice_of(buffer));
	assert_string_equal(route + strlen(route) - strlen("/orders/..."), "/orders/...");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_programmers_words_stay),
		cmocka_unit_test(ids_become_marks),
		cmocka_unit_test(secrets_go),
		cmocka_unit_test(only_the_path_is_read),
		cmocka_unit_test(a_long_path_ends_at_a_whole_segment),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
