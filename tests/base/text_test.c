#include "base/text.h"

#include "unit.h"

#include <inttypes.h>
#include <stdio.h>

static void numbers_are_written_in_full(void **state)
{
	char buffer[64];
	text out = TEXT_IN(buffer);

	text_add_number(&out, 0);
	text_add(&out, " ");
	text_add_number(&out, UINT64_MAX);
	assert_string_equal(buffer, "0 18446744073709551615");
}

static void digits_have_exactly_their_width(void **state)
{
	char buffer[64];
	text out = TEXT_IN(buffer);

	text_add_digits(&out, 71, 36, 4);
	text_add(&out, " ");
	text_add_digits(&out, 0xabcdef, 16, 3);
	assert_string_equal(buffer, "001z def");
}

static void durations_keep_every_nanosecond(void **state)
{
	char buffer[64];
	text out = TEXT_IN(buffer);

	text_add_duration(&out, 7);
	text_add(&out, ", ");
	text_add_duration(&out, 12345678);
	assert_string_equal(buffer, "0.000007 ms, 12.345678 ms");
}

static void what_does_not_fit_is_dropped_and_flagged(void **state)
{
	char buffer[4];
	text out = TEXT_IN(buffer);

	text_add(&out, "abc");
	assert_false(out.cut);
	text_add_number(&out, 12);
	assert_true(out.cut);
	assert_string_equal(buffer, "abc");
	assert_int_equal(out.length, 3);
}

static void require_same_as_printf(uint64_t number)
{
	char expected[TEXT_MAX_DIGITS + 1], actual[TEXT_MAX_DIGITS + 1];

	(void) snprintf(expected, sizeof(expected), "%" PRIu64, number);
	*text_put_number(actual, number) = '\0';
	assert_string_equal(actual, expected);
}

static void numbers_of_every_length_read_as_printf_has_them(void **state)
{
	for (uint64_t number = 0; number < 100100; number++) {
		require_same_as_printf(number);
	}
	for (uint64_t power = 10, digits = 2; digits <= TEXT_MAX_DIGITS; power *= 10, digits++) {
		require_same_as_printf(power - 1);
		require_same_as_printf(power);
		require_same_as_printf(power + 7);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(numbers_are_written_in_full),
		cmocka_unit_test(digits_have_exactly_their_width),
		cmocka_unit_test(durations_keep_every_nanosecond),
		cmocka_unit_test(what_does_not_fit_is_dropped_and_flagged),
		cmocka_unit_test(numbers_of_every_length_read_as_printf_has_them),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
