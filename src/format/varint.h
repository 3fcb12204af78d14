/* Numbers in seven bits a byte, the lowest first, as protocol buffers and phpprof hold them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define VARINT_MOST_BYTES ((size_t) 10)

/* Returns the end. */
static inline char *put_varint(char *at, uint64_t number)
{
	for (; number >= 0x80; number >>= 7) {
		*at++ = (char) (number | 0x80);
	}
	*at = (char) number;
	return at + 1;
}
