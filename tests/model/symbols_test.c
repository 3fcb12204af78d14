#include "model/symbols.h"

#include "unit.h"

#include <stdio.h>

static symbol_table symbols;

static int start(void **state)
{
	symbols_init(&symbols);
	symbols_add_file(&symbols, slice_of("a.php"));
	symbols_add_file(&symbols, slice_of("b.php"));
	return 0;
}

static int finish(void **state)
{
	symbols_free(&symbols);
	return 0;
}

#define SYMBOLS_TEST(test) cmocka_unit_test_setup_teardown(test, start, finish)

static const char *added_name(const char *name, uint32_t file, uint32_t line, uint32_t ordinal)
{
	return symbols_function_name(
		&symbols, symbols_add(&symbols, &(symbol_parts){.name = slice_of(name)}, file, line, ordinal))
		.bytes;
}

static void namesakes_are_numbered_in_order(void **state)
{
	for (int pass = 0; pass < 2; pass++) {
		assert_string_equal(added_name("f", 0, 1, 0), "f");
		assert_string_equal(added_name("f", 1, 1, 0), "f#2");
		assert_string_equal(added_name("f", 0, 2, 0), "f#3");
		assert_string_equal(added_name("f", 0, 1, 1), "f#4");
		assert_string_equal(added_name("g", 0, 1, 0), "g");
	}
	assert_int_equal(symbols.functions.count, 5);
}

static void a_given_name_never_equals_a_numbered_one(void **state)
{
	assert_string_equal(added_name("f", 0, 1, 0), "f");
	assert_string_equal(added_name("f", 0, 2, 0), "f#2");
	assert_string_not_equal(added_name("f#2", 0, 3, 0), "f#2");

	assert_string_equal(added_name("g#2", 0, 1, 0), "g#2");
	assert_string_equal(added_name("g", 0, 2, 0), "g");
	assert_string_not_equal(added_name("g", 0, 3, 0), "g#2");
}

static void names_may_hold_nuls(void **state)
{
	slice first = {"a\0b", 3}, second = {"a\0c", 3};

	assert_int_equal(symbols_add_file(&symbols, first), 2);
	assert_int_equal(symbols_add_file(&symbols, second), 3);
	assert_true(slice_equals(symbols_file_name(&symbols, 3), second));
	assert_int_equal(symbols_add(&symbols, &(symbol_parts){.name = first}, 0, 1, 0), 0);
	assert_int_equal(symbols_add(&symbols, &(symbol_parts){.name = second}, 0, 1, 0), 1);
	assert_true(slice_equals(symbols_function_name(&symbols, 1), second));
}

/* Among so many names, several share their 32-bit hash. */
static void ids_stay_dense_and_stable_among_many_names(void **state)
{
	for (int pass = 0; pass < 2; pass++) {
		for (uint32_t i = 0; i < 200000; i++) {
			char name[32];

			snprintf(name, sizeof(name), "%x/%u", i * 2654435761U, i);
			assert_int_equal(symbols_add_file(&symbols, slice_of(name)), i + 2);
			assert_int_equal(symbols_add(&symbols, &(symbol_parts){.name = slice_of(name)}, 0, 1, 0), i);
			assert_string_equal(symbols_function_name(&symbols, i).bytes, name);
		}
	}
}

static void a_function_needs_a_file(void **state)
{
	assert_int_equal(
		symbols_add(&symbols, &(symbol_parts){.name = slice_of("f")}, SYMBOL_NONE, 1, 0), SYMBOL_NONE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SYMBOLS_TEST(namesakes_are_numbered_in_order),
		SYMBOLS_TEST(a_given_name_never_equals_a_numbered_one),
		SYMBOLS_TEST(names_may_hold_nuls),
		SYMBOLS_TEST(ids_stay_dense_and_stable_among_many_names),
		SYMBOLS_TEST(a_function_needs_a_file),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
