#include "model/facts.h"

#include "base/text.h"
#include "sketch.h"

static void assert_notes(const profile *noted, const char *expected)
{
	char buffer[100];
	text listed = TEXT_IN(buffer);
	note next;

	for (size_t cursor = 0; notes_next(&noted->notes, &cursor, &next);) {
		text_add_bytes(&listed, next.name.bytes, next.name.length);
		text_add(&listed, "=");
		text_add_bytes(&listed, next.value.bytes, next.value.length);
		text_add(&listed, ";");
	}
	assert_string_equal(buffer, expected);
}

static void notes_come_in_the_order_last_set(void **state)
{
	profile *noted = *state;

	assert_notes(noted, "");
	profile_note(noted, "a", "1");
	profile_note(noted, "ab", "");
	profile_note(noted, "c", "3");
	profile_note(noted, "a", "longer");
	assert_notes(noted, "ab=;c=3;a=longer;");
}

static void removal_takes_only_the_named_note(void **state)
{
	profile *noted = *state;

	notes_remove(&noted->notes, slice_of("a"));
	profile_note(noted, "ab", "a");
	profile_note(noted, "a", "2");
	profile_note(noted, "c", "3");
	notes_remove(&noted->notes, slice_of("a"));
	notes_remove(&noted->notes, slice_of("absent"));
	assert_notes(noted, "ab=a;c=3;");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SKETCH_TEST(notes_come_in_the_order_last_set),
		SKETCH_TEST(removal_takes_only_the_named_note),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
