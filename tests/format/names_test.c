#include "format/read/names.h"

#include "base/text.h"
#include "seeded.h"

static symbol_parts parsed(const char *name)
{
	vector spelt = {.item_bytes = sizeof(char)};
	symbol_parts parts = name_parse(slice_of(name));

	assert_true(symbol_spell(&spelt, &parts));
	if (!slice_is((slice){spelt.count ? spelt.items : "", spelt.count}, name)) {
		fail_msg("%s came back as %.*s", name, (int) spelt.count, spelt.items);
	}
	vector_free(&spelt);
	return parts;
}

static void each_form_has_its_kind(void **state)
{
	assert_int_equal(parsed("A\\b").kind, SYMBOL_FUNCTION);
	assert_int_equal(parsed("php::PDO->exec").kind, SYMBOL_BUILT_IN);
	assert_int_equal(parsed("A->{closure:/a.php:3-5}").kind, SYMBOL_CLOSURE);
	assert_int_equal(parsed("require_once::/a::b.php").kind, SYMBOL_INCLUDE);
	assert_int_equal(parsed("{main}").kind, SYMBOL_MAIN);
}

static void the_parts_are_found(void **state)
{
	symbol_parts closure = parsed("A\\B->{closure:C:/x y/a.php:3-5}#2");

	assert_true(slice_is(closure.class_name, "A\\B") && closure.has_object);
	assert_true(slice_is(closure.place, "C:/x y/a.php"));
	assert_int_equal(closure.lines.first, 3);
	assert_int_equal(closure.lines.last, 5);
	assert_int_equal(closure.namesake, 2);

	assert_true(slice_is(parsed("__TwigTemplate_shop/my cart.twig->block_a").name, "block_a"));

	symbol_parts query = parsed("php::PDO->exec SELECT a->b::c");
	assert_true(slice_is(query.name, "exec") && slice_is(query.detail, "SELECT a->b::c"));
	assert_int_equal(query.detail_kind, DETAIL_SQL);
}

static void spell_a_random_name(void)
{
	static const char *const pieces[] = {"php::", "::", "->", "{closure", "{anonymous-class", ":", "}", "{",
		"3", "0", "03", "-", "#", "#2", " ", "\\", "a", "/a.php", "require", "{main}", "{span}", "PDO",
		"exec", "call_user_func", "4294967296", DETAIL_OVERFLOW_TEXT};
	char buffer[400] = "";
	text name = TEXT_IN(buffer);

	for (uint32_t count = 1 + random_below(10); count; count--) {
		text_add(&name, pieces[random_below(COUNT_OF(pieces))]);
	}
	parsed(buffer);
}

static void any_name_is_spelt_again_to_the_byte(void **state)
{
	for_each_seed(50000, spell_a_random_name);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_form_has_its_kind),
		cmocka_unit_test(the_parts_are_found),
		cmocka_unit_test(any_name_is_spelt_again_to_the_byte),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
