#include "model/facts.h"

#include "base/text.h"
#include "sketch.h"

static void assert_notes(const profile *noted, const char *expected)
{
	char buffer[100];
	text listed = TEXT_IN(buffer);
	fact next;

	for (size_t cursor = 0; facts_next(&noted->facts, &cursor, &next);) {
		text_add_bytes(&listed, next.name.bytes, next.name.length);
		text_add(&listed, "=");
		text_add_bytes(&listed, next.text.bytes, next.text.length);
		text_add(&listed, ";");
	}
	assert_string_equal(buffer, expected);
}

static void notes_come_in_the_order_last_set(void **state)
{
	profile *noted = *state;

	assert_notes(noted, "");
	facts_set(&noted->facts, fact_named(slice_of("a"), slice_of("1")));
	facts_set(&noted->facts, fact_named(slice_of("ab"), slice_of("")));
	facts_set(&noted->facts, fact_named(slice_of("c"), slice_of("3")));
	facts_set(&noted->facts, fact_named(slice_of("a"), slice_of("longer")));
	assert_notes(noted, "ab=;c=3;a=longer;");
}

static void removal_takes_only_the_named_note(void **state)
{
	profile *noted = *state;

	facts_remove(&noted->facts, fact_named(slice_of("a"), slice_of("")));
	facts_set(&noted->facts, fact_named(slice_of("ab"), slice_of("a")));
	facts_set(&noted->facts, fact_named(slice_of("a"), slice_of("2")));
	facts_set(&noted->facts, fact_named(slice_of("c"), slice_of("3")));
	facts_remove(&noted->facts, fact_named(slice_of("a"), slice_of("")));
	facts_remove(&noted->facts, fact_named(slice_of("absent"), slice_of("")));
	assert_notes(noted, "ab=a;c=3;");
}

static void a_kind_has_one_fact(void **state)
{
	fact_list *facts = &((profile *) *state)->facts;

	facts_set_number(facts, FACT_SAMPLES, 1);
	facts_set_number(facts, FACT_WALL_NS, UINT64_MAX);
	facts_set_number(facts, FACT_SAMPLES, 2);
	assert_int_equal(facts_number(facts, FACT_SAMPLES), 2);
	assert_int_equal(facts_number(facts, FACT_WALL_NS), UINT64_MAX);
	assert_false(facts_have(facts, FACT_CPU_NS));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SKETCH_TEST(notes_come_in_the_order_last_set),
		SKETCH_TEST(removal_takes_only_the_named_note),
		SKETCH_TEST(a_kind_has_one_fact),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
