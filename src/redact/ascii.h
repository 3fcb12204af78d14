/* Tests of bytes that, unlike those of <ctype.h>, no setlocale() in the program can change. */
#pragma once

#include "base/slice.h"

#define DIGITS "0123456789"

static inline bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static inline char lower(char byte)
{
	return (char) (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool is_alphanumeric(char byte)
{
	return is_digit(byte) || (lower(byte) >= 'a' && lower(byte) <= 'z');
}

static inline bool is_one_of(char byte, const char *bytes)
{
	return byte != '\0' && strchr(bytes, byte);
}

static inline bool contains(slice whole, char byte)
{
	return whole.length > 0 && memchr(whole.bytes, byte, whole.length);
}

static inline slice after(slice whole, size_t count)
{
	return (slice){whole.bytes + count, whole.length - count};
}

static inline bool is_upper(char byte)
{
	return byte >= 'A' && byte <= 'Z';
}

/* How many of its first bytes are among `bytes`. */
static inline size_t length_among(slice whole, const char *bytes)
{
	size_t length = 0;

	while (length < whole.length && is_one_of(whole.bytes[length], bytes)) {
		length++;
	}
	return length;
}

/* What comes before the first of `stops`, none of which is a letter or a digit. */
static inline slice up_to(slice whole, const char *stops)
{
	size_t length = 0;

	while (length < whole.length &&
		(is_alphanumeric(whole.bytes[length]) || !is_one_of(whole.bytes[length], stops))) {
		length++;
	}
	return (slice){whole.bytes, length};
}

/* Whether it is, in any case, one of the lower-case `words`, each of which has a space after it. */
static inline bool is_listed(slice word, const char *words)
{
	for (; *words; words = strchr(words, ' ') + 1) {
		size_t same = 0;

		while (same < word.length && words[same] != ' ' && words[same] == lower(word.bytes[same])) {
			same++;
		}
		if (same == word.length && words[same] == ' ') {
			return true;
		}
	}
	return false;
}
