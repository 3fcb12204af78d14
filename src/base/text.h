/* Builds a string in a fixed buffer. Unlike snprintf() it is async-signal-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The string always ends in a NUL. What does not fit is dropped, and `cut` is set. */
typedef struct text {
	char *bytes;
	size_t capacity;
	size_t length;
	bool cut;
} text;

#define TEXT_MAX_DIGITS 20

/* Writes a number so that it ends at `end`, and returns its start. */
static inline char *text_digits_before(char *end, uint64_t number)
{
	do {
		*--end = (char) ('0' + number % 10);
		number /= 10;
	} while (number);
	return end;
}

/* Starts an empty string in `buffer`. */
text text_in(char *buffer, size_t capacity);
#define TEXT_IN(array) text_in(array, sizeof(array))

void text_add_bytes(text *out, const char *bytes, size_t length);
void text_add(text *out, const char *string);

/* Cuts what does not fit. */
void text_copy(char *buffer, size_t capacity, const char *string);

void text_add_number(text *out, uint64_t number);

/* Exactly `width` digits (at most TEXT_MAX_DIGITS), the lowest of `number`, in a base from 8 to 36. */
void text_add_digits(text *out, uint64_t number, unsigned base, unsigned width);

/* As in "12.345678 ms". */
void text_add_duration(text *out, uint64_t ns);
