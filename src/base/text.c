#include "base/text.h"

#include <string.h>

text text_in(char *buffer, size_t capacity)
{
	buffer[0] = '\0';
	return (text){.bytes = buffer, .capacity = capacity};
}

void text_add_bytes(text *out, const char *bytes, size_t length)
{
	size_t room = out->capacity - out->length - 1;

	if (length > room) {
		length = room;
		out->cut = true;
	}
	memcpy(out->bytes + out->length, bytes, length);
	out->length += length;
	out->bytes[out->length] = '\0';
}

void text_add(text *out, const char *string)
{
	text_add_bytes(out, string, strlen(string));
}

void text_copy(char *buffer, size_t capacity, const char *string)
{
	text out = text_in(buffer, capacity);

	text_add(&out, string);
}

void text_add_number(text *out, uint64_t number)
{
	char digits[TEXT_MAX_DIGITS];
	const char *start = text_digits_before(digits + sizeof(digits), number);

	text_add_bytes(out, start, (size_t) (digits + sizeof(digits) - start));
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
