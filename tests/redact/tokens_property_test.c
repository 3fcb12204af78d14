/* Puts random ids and secrets of the usual kinds into a path and into a key. */
#include "redact/key_shape.h"
#include "redact/url_path.h"

#include "seeded.h"

#define HEX "0123456789abcdef"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BASE62 LOWER UPPER "0123456789"
#define SEEDS 20000

static void add_random(text *token, const char *alphabet, uint32_t count)
{
	while (count--) {
		text_add_bytes(token, &alphabet[random_below((uint32_t) strlen(alphabet))], 1);
	}
}

static void add_token(text *token)
{
	static const uint32_t uuid_groups[] = {8, 4, 4, 4, 12};

	switch (random_below(6)) {
		case 0:
			add_random(token, "0123456789", 1 + random_below(20));
			break;
		case 1:
			add_random(token, HEX, 7 + random_below(58));
			break;
		case 2:
			for (size_t i = 0; i < COUNT_OF(uuid_groups); i++) {
				text_add(token, i ? "-" : "");
				add_random(token, HEX, uuid_groups[i]);
			}
			break;
		case 3:
			add_random(token, BASE62, 20 + random_below(45));
			break;
		case 4:
			/* A ULID. */
			text_add(token, "01");
			add_random(token, "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 24);
			break;
		default:
			add_random(token, LOWER "._+-", 1 + random_below(12));
			text_add(token, "@example.com");
	}
}

static bool reduces_to(void (*reduce)(text *, slice), const char *before, const char *after)
{
	char buffers[3][URL_PATH_BYTES];
	text whole = TEXT_IN(buffers[0]), expected = TEXT_IN(buffers[1]), reduced = TEXT_IN(buffers[2]);

	text_add(&whole, before);
	add_token(&whole);
	text_add(&whole, after);
	text_add(&expected, before);
	text_add(&expected, "?");
	text_add(&expected, after);
	reduce(&reduced, slice_of(whole.bytes));
	if (strcmp(reduced.bytes, expected.bytes) != 0) {
		print_error("%s became %s\n", whole.bytes, reduced.bytes);
		return false;
	}
	return true;
}

static void check_a_path(void)
{
	SEEDED_TRUE(reduces_to(url_path_append, "/users/", "/edit"));
}

static void check_a_key(void)
{
	SEEDED_TRUE(reduces_to(key_shape_append, "user:", ":posts"));
}

static void paths_that_differ_in_a_token_have_one_route(void **state)
{
	for_each_seed(SEEDS, check_a_path);
}

static void keys_that_differ_in_a_token_have_one_shape(void **state)
{
	for_each_seed(SEEDS, check_a_key);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(paths_that_differ_in_a_token_have_one_route),
		cmocka_unit_test(keys_that_differ_in_a_token_have_one_shape),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
