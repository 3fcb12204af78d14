/* Builds a string in a fixed buffer. Unlike snprintf() it is async-signal-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The string always ends in a NUL. What does not fit is dropped, and `cut` is set. */
typedef struct text {
	char *bytes;
	size_t capacity;
	size_t length;
	bool cut;
} text;

#define TEXT_MAX_DIGITS 20

/* For text_put_number(). */
char *text_put_long_number(char *start, uint64_t number);

/* Writes a number's digits, and no NUL, and returns their end. Most numbers
 * in a profile are short and of no predictable length, so these take no branch. */
static inline char *text_put_number(char *start, uint64_t number)
{
	if (number > 9999) {
		return text_put_long_number(start, number);
	}

	extern const char text_digit_pairs[];
	const char *high = &text_digit_pairs[(size_t) ((uint32_t) number / 100) * 2];
	const char *low = &text_digit_pairs[(size_t) ((uint32_t) number % 100) * 2];

	*start = high[0];
	*(start += number > 999) = high[1];
	*(start += number > 99) = low[0];
	*(start += number > 9) = low[1];
	return start + 1;
}

/* The same for text whose length the compiler knows. */
#define TEXT_PUT(start, literal) ((char *) memcpy(start, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

/* Starts an empty string in `buffer`. */
text text_in(char *buffer, size_t capacity);
#define TEXT_IN(array) text_in(array, sizeof(array))

static inline void text_add_bytes(text *out, const char *bytes, size_t length)
{
	size_t room = out->capacity - out->length - 1;

	if (length > room) {
		memcpy(out->bytes + out->length, bytes, room);
		out->length += room;
		out->cut = true;
	} else {
		memcpy(out->bytes + out->length, bytes, length);
		out->length += length;
	}
	out->bytes[out->length] = '\0';
}

static inline void text_add(text *out, const char *string)
{
	text_add_bytes(out, string, strlen(string));
}

/* Cuts what does not fit. */
void text_copy(char *buffer, size_t capacity, const char *string);

void text_add_number(text *out, uint64_t number);

/* Exactly `width` digits (at most TEXT_MAX_DIGITS), the lowest of `number`, in a base from 8 to 36. */
void text_add_digits(text *out, uint64_t number, unsigned base, unsigned width);

/* As in "12.345678 ms". */
void text_add_duration(text *out, uint64_t ns);
