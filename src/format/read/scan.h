/* Takes words and numbers from the front of a span. Each function leaves the span alone if it returns false.
 */
#pragma once

#include "model/symbols.h"

static inline bool scan_is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static inline bool scan_is_blank(char byte)
{
	return byte == ' ' || byte == '\t';
}

static inline void scan_skip(slice *rest, size_t length)
{
	rest->bytes += length;
	rest->length -= length;
}

static inline void scan_blanks(slice *rest)
{
	while (rest->length && scan_is_blank(rest->bytes[0])) {
		scan_skip(rest, 1);
	}
}

static inline slice scan_trimmed(slice whole)
{
	scan_blanks(&whole);
	while (whole.length && scan_is_blank(whole.bytes[whole.length - 1])) {
		whole.length--;
	}
	return whole;
}

static inline bool scan_literal(slice *rest, const char *literal)
{
	size_t length = strlen(literal);

	if (rest->length < length || memcmp(rest->bytes, literal, length) != 0) {
		return false;
	}
	scan_skip(rest, length);
	return true;
}

static inline bool scan_starts_with(slice whole, const char *literal)
{
	return scan_literal(&whole, literal);
}

/* What precedes the first `separator`, which is used up too; or all, if there is none. */
static inline slice scan_until(slice *rest, char separator)
{
	const char *found = memchr(rest->bytes, separator, rest->length);
	slice piece = {rest->bytes, found ? (size_t) (found - rest->bytes) : rest->length};

	scan_skip(rest, piece.length + (found != NULL));
	return piece;
}

/* Empty if only blanks are left. */
static inline slice scan_word(slice *rest)
{
	scan_blanks(rest);

	slice word = {rest->bytes, 0};
	while (word.length < rest->length && !scan_is_blank(word.bytes[word.length])) {
		word.length++;
	}
	scan_skip(rest, word.length);
	return word;
}

/* -1 if it is no hexadecimal digit. */
static inline int scan_hex_digit(char byte)
{
	int letter = byte | ('a' ^ 'A');

	return scan_is_digit(byte) ? byte - '0' : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/* False if there is no digit, or the number needs more than 64 bits. */
static inline bool scan_decimal(slice *rest, uint64_t *number)
{
	uint64_t value = 0;
	size_t length = 0;

	for (; length < rest->length && scan_is_digit(rest->bytes[length]); length++) {
		uint64_t digit = (uint64_t) (rest->bytes[length] - '0');

		if (value >= UINT64_MAX / 10 && (value > UINT64_MAX / 10 || digit > UINT64_MAX % 10)) {
			return false;
		}
		value = value * 10 + digit;
	}
	scan_skip(rest, length);
	*number = value;
	return length > 0;
}

/* Decimal, or hexadecimal after "0x". */
static inline bool scan_number(slice *rest, uint64_t *number)
{
	if (rest->length < 3 || rest->bytes[1] != 'x' || rest->bytes[0] != '0') {
		return scan_decimal(rest, number);
	}

	size_t length = 2;
	for (*number = 0; length < rest->length && scan_hex_digit(rest->bytes[length]) >= 0; length++) {
		if (*number >> 60) {
			return false;
		}
		*number = *number << 4 | (uint64_t) scan_hex_digit(rest->bytes[length]);
	}
	if (length == 2) {
		return false;
	}
	scan_skip(rest, length);
	return true;
}
