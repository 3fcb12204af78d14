#include "base/escape.h"

#include "captured.h"
#include "seeded.h"

#include <iconv.h>
#include <wchar.h>
#include <stdlib.h>
#include <wchar.h>

#define MAX_RAW_BYTES 24

static void assert_escaped(slice raw, const char *reserved, const char *expected)
{
	char buffer[100];
	text out = TEXT_IN(buffer);

	escape_to_text(&out, raw, reserved);
	assert_string_equal(buffer, expected);
}

static void printable_characters_pass(void **state)
{
	const char *name = "App\\P->f {x} \xc2\xa0\xc3\xa9\xe2\x82\xac\xf0\x9f\x90\x98\xf4\x8f\xbf\xbf";

	assert_escaped(slice_of(name), "<", name);
	assert_escaped(slice_of(""), "<", "");
}

static void controls_reserved_characters_and_outer_spaces_are_escaped(void **state)
{
	assert_escaped((slice){"a\0\n\r\x7f\xc2\x85", 7}, "", "a%00%0A%0D%7F%C2%85");
	assert_escaped(slice_of("a < ? OR b <= ? OR c <> ?"), "<", "a < ? OR b <= ? OR c <> ?");
	assert_escaped(slice_of("<a;b>"), "<;", "%3Ca%3Bb>");
	assert_escaped(slice_of(" a b "), "", "%20a b%20");
}

static void invalid_utf8_is_escaped(void **state)
{
	assert_escaped(slice_of("\xc0\xaf"), "", "%C0%AF");
	assert_escaped(slice_of("\xe0\x9f\xbf"), "", "%E0%9F%BF");
	assert_escaped(slice_of("\xed\xa0\x80"), "", "%ED%A0%80");
	assert_escaped(slice_of("\xf4\x90\x80\x80"), "", "%F4%90%80%80");
	assert_escaped((slice){"\xe2\x82\xac", 2}, "", "%E2%82");
	assert_escaped(slice_of("\xe2\xc3\xa9"), "", "%E2\xc3\xa9");
}

/* The C library's decoder is the independent judge. */
static void check_printable_utf8(captured escaped)
{
	wchar_t codes[3 * MAX_RAW_BYTES];
	char *next_code = (char *) codes;
	size_t room = sizeof(codes);
	iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");

	SEEDED_EQUAL(iconv(decoder, &escaped.bytes, &escaped.length, &next_code, &room), 0);
	iconv_close(decoder);
	for (size_t i = 0; i < (sizeof(codes) - room) / sizeof(wchar_t); i++) {
		SEEDED_TRUE(codes[i] >= ' ' && (codes[i] < 0x7f || codes[i] > 0x9f));
		SEEDED_TRUE(codes[i] != '<' ||
			(&codes[i + 1] < (wchar_t *) (void *) next_code && wcschr(L" =>%", codes[i + 1])));
		SEEDED_TRUE(codes[i] <= 0x10ffff && (codes[i] < 0xd800 || codes[i] > 0xdfff));
	}
}

static void check_decodes_to(const char *escaped, slice raw)
{
	for (size_t i = 0; i < raw.length; i++) {
		unsigned long byte = (unsigned char) *escaped++;

		if (byte == '%') {
			byte = strtoul((char[]){escaped[0], escaped[1], '\0'}, NULL, 16);
			escaped += 2;
		}
		SEEDED_EQUAL(byte, (unsigned char) raw.bytes[i]);
	}
	SEEDED_TRUE(!*escaped);
}

static void check_random_bytes(void)
{
	size_t length = 1 + random_below(MAX_RAW_BYTES);
	/* Of its exact size, so that ASan sees a read past the end. */
	char *bytes = malloc(length), buffer[3 * MAX_RAW_BYTES + 1];
	text as_text = TEXT_IN(buffer);
	captured escaped;
	sink out;

	for (size_t i = 0; i < length; i++) {
		/* Continuation bytes are common, so that many sequences are valid or nearly so. */
		bytes[i] = (char) (random_below(3) ? random_below(256) : 0x80 + random_below(64));
	}
	captured_open(&escaped, &out, false);
	escape_to_sink(&out, (slice){bytes, length}, "<%");
	SEEDED_EQUAL(sink_close(&out), 0);
	escape_to_text(&as_text, (slice){bytes, length}, "<%");

	SEEDED_TRUE(strcmp(buffer, escaped.bytes) == 0);
	check_printable_utf8(escaped);
	check_decodes_to(escaped.bytes, (slice){bytes, length});
	free(escaped.bytes);
	free(bytes);
}

static void any_bytes_give_printable_utf8_and_lose_nothing(void **state)
{
	for_each_seed(20000, check_random_bytes);
}

/* Plain text is passed eight bytes at a time. */
static void a_byte_is_treated_alike_wherever_it_stands_in_plain_text(void **state)
{
	for (int byte = 0; byte < 256; byte++) {
		char alone[8], buffer[64], expected[64], raw[] = {'x', (char) byte, 'x'};
		text short_form = TEXT_IN(alone);

		escape_to_text(&short_form, (slice){raw, sizeof(raw)}, "<;");
		for (size_t place = 1; place < 20; place++) {
			char line[] = "xxxxxxxxxxxxxxxxxxxxx";
			text actual = TEXT_IN(buffer), wanted = TEXT_IN(expected);

			text_add_bytes(&wanted, line, place - 1);
			text_add(&wanted, alone);
			text_add(&wanted, line + place + 2);
			line[place] = (char) byte;
			escape_to_text(&actual, (slice){line, sizeof(line) - 1}, "<;");
			assert_string_equal(buffer, expected);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(printable_characters_pass),
		cmocka_unit_test(controls_reserved_characters_and_outer_spaces_are_escaped),
		cmocka_unit_test(invalid_utf8_is_escaped),
		cmocka_unit_test(any_bytes_give_printable_utf8_and_lose_nothing),
		cmocka_unit_test(a_byte_is_treated_alike_wherever_it_stands_in_plain_text),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
