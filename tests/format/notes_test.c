#include "format/notes.h"

#include "unit.h"

static fact parsed(const char *name, const char *value)
{
	char buffer[NOTE_BYTES];
	fact found = note_parse((note){slice_of(name), slice_of(value)});
	note again = note_of(&found, buffer);

	assert_true(slice_is(again.name, name));
	assert_true(slice_is(again.value, value));
	return found;
}

static void our_words_become_facts(void **state)
{
	fact ending = parsed("Ended", "exit with status 3"), request = parsed("Request", "GET /a b");

	assert_int_equal(parsed("Samples", "12").number, 12);
	assert_int_equal(ending.number, ENDED_BY_EXIT);
	assert_true(slice_is(ending.text, "3"));
	assert_true(slice_is(request.name, "GET") && slice_is(request.text, "/a b"));
}

static void every_number_comes_back(void **state)
{
	static const uint64_t numbers[] = {0, 1, 999, 1000000, 1234567891234, UINT64_MAX};
	char buffer[NOTE_BYTES];

	for (fact_kind kind = 0; kind <= FACT_RUNS_MERGED; kind++) {
		for (size_t i = 0; i < COUNT_OF(numbers); i++) {
			fact found = note_parse(note_of(&(fact){.kind = kind, .number = numbers[i]}, buffer));

			assert_int_equal(found.kind, kind);
			assert_int_equal(found.number, numbers[i]);
		}
	}
}

static void other_words_are_kept_and_not_believed(void **state)
{
	assert_int_equal(parsed("Samples", "about 12").kind, FACT_NAMED);
	assert_int_equal(parsed("Samples", "99999999999999999999999").kind, FACT_NAMED);
	assert_int_equal(parsed("Wall time", "").kind, FACT_NAMED);
	assert_int_equal(parsed("Trigger", "dump").kind, FACT_NAMED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(our_words_become_facts),
		cmocka_unit_test(every_number_comes_back),
		cmocka_unit_test(other_words_are_kept_and_not_believed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
