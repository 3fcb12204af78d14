#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Bytes that belong to someone else. They may hold NULs. */
typedef struct slice {
	const char *bytes;
	size_t length;
} slice;

static inline slice slice_of(const char *string)
{
	return (slice){string, strlen(string)};
}

static inline bool slice_equals(slice a, slice b)
{
	return a.length == b.length && (!a.length || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static inline bool slice_is(slice a, const char *string)
{
	return slice_equals(a, slice_of(string));
}

static inline bool slice_ends_with(slice whole, const char *end)
{
	return whole.length >= strlen(end) &&
		memcmp(whole.bytes + whole.length - strlen(end), end, strlen(end)) == 0;
}

static inline bool slice_starts_with(slice whole, const char *start)
{
	return whole.length >= strlen(start) && slice_is((slice){whole.bytes, strlen(start)}, start);
}
