#include "redact/key_shape.h"

#include "unit.h"

#define CHECK(key, expected) assert_string_equal(shape_of((slice){key, sizeof(key) - 1}), expected)
#define CHECK_KEPT(key) CHECK(key, key)

static const char *shape_of(slice key)
{
	static char buffer[KEY_SHAPE_READ_BYTES + 2];
	text shape = TEXT_IN(buffer);

	key_shape_append(&shape, key);
	assert_false(shape.cut);
	return buffer;
}

static void a_programmers_words_stay(void **state)
{
	CHECK_KEPT("wp:options:alloptions");
	CHECK_KEPT("laravel_database_queues:default:notify");
	CHECK_KEPT("App\\Models\\User|settings");
	CHECK_KEPT("spatie.permission.cache");
	CHECK_KEPT("user:*");
}

static void ids_become_marks(void **state)
{
	CHECK("user:42:posts", "user:?:posts");
	CHECK("laravel-cache-user.42.posts", "laravel-cache-user.?.posts");
	CHECK("user42", "user?");
	CHECK("{user:42}:cart", "{user:?}:cart");
	CHECK("report_2024-05-17_daily", "report_?_daily");
	CHECK("throttle:192.0.2.7", "throttle:?");
	CHECK("feed_9f2c1a_page", "feed_?");
	CHECK("42", "?");
	CHECK("", "?");
}

static void secrets_go(void **state)
{
	CHECK("login:jane.doe@example.com|192.0.2.7", "login:?|?");
	CHECK("login:jane%40example.com:hunter", "login:?");
	CHECK("session:hunter:cart", "session:?:cart");
	CHECK("reset_token_hunter", "reset_token_?");
	CHECK("order-12345678-abcd-4fab-beef-123456789012", "order-?");
	CHECK("page:https://jane:hunter@example.com/hunter", "page:https://?");
	CHECK("page:/search?q=a/hunter", "page:/?");
	CHECK("search:red shoes:hunter", "search:?");
	CHECK("raw:\xff\0:hunter", "raw:?");
}

static void a_segment_that_is_cut_off_is_not_judged_by_its_start(void **state)
{
	char key[KEY_SHAPE_READ_BYTES + 20];
	size_t start = KEY_SHAPE_READ_BYTES - strlen("jane");

	memset(key, ':', start);
	text_copy(key + start, sizeof(key) - start, "jane@example.com");
	assert_string_equal(shape_of(slice_of(key)) + start, "?");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_programmers_words_stay),
		cmocka_unit_test(ids_become_marks),
		cmocka_unit_test(secrets_go),
		cmocka_unit_test(a_segment_that_is_cut_off_is_not_judged_by_its_start),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
