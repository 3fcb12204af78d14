#include "base/text.h"

#define TENS(t) t "0" t "1" t "2" t "3" t "4" t "5" t "6" t "7" t "8" t "9"

const char text_digit_pairs[] =
	TENS("0") TENS("1") TENS("2") TENS("3") TENS("4") TENS("5") TENS("6") TENS("7") TENS("8") TENS("9");

char *text_put_long_number(char *start, uint64_t number)
{
	size_t groups[TEXT_MAX_DIGITS / 4], count = 0;

	for (; number > 9999; number /= 10000) {
		groups[count++] = (size_t) (number % 10000);
	}
	for (start = text_put_number(start, number); count; start += 4) {
		memcpy(start, &text_digit_pairs[groups[--count] / 100 * 2], 2);
		memcpy(start + 2, &text_digit_pairs[groups[count] % 100 * 2], 2);
	}
	return start;
}

text text_in(char *buffer, size_t capacity)
{
	buffer[0] = '\0';
	return (text){.bytes = buffer, .capacity = capacity};
}

void text_copy(char *buffer, size_t capacity, const char *string)
{
	text out = text_in(buffer, capacity);

	text_add(&out, string);
}

void text_add_number(text *out, uint64_t number)
{
	char digits[TEXT_MAX_DIGITS];

	text_add_bytes(out, digits, (size_t) (text_put_number(digits, number) - digits));
}

void text_add_digits(text *out, uint64_t number, unsigned base, unsigned width)
{
	char digits[TEXT_MAX_DIGITS];

	for (unsigned i = width; i > 0; i--) {
		digits[i - 1] = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
		number /= base;
	}
	text_add_bytes(out, digits, width);
}

void text_add_duration(text *out, uint64_t ns)
{
	text_add_number(out, ns / 1000000);
	text_add(out, ".");
	text_add_digits(out, ns % 1000000, 10, 6);
	text_add(out, " ms");
}
