#include "base/fixed_deflate.h"

#include "base/compiler/hints.h"

#include <string.h>

#define LAST_BLOCK_WITH_FIXED_CODES 3
#define END_OF_BLOCK 256
#define SHORTEST_REPEAT 3
#define LONGEST_REPEAT 258

/* Codes are sent from their highest bit, and all else from its lowest. This turns a byte round. */
#define REVERSE(n) ((((n) *0x0802U & 0x22110U) | ((n) *0x8020U & 0x88440U)) * 0x10101U >> 16 & 0xff)

/* At most 32 of them. To take no branch, it stores eight bytes whether or not they are complete. */
static inline void put_bits(fixed_deflate *self, uint32_t bits, uint32_t count)
{
	uint64_t all = self->waiting_bits | (uint64_t) bits << self->waiting_count;
	unsigned char bytes[] = {(uint8_t) all, (uint8_t) (all >> 8), (uint8_t) (all >> 16),
		(uint8_t) (all >> 24), (uint8_t) (all >> 32), (uint8_t) (all >> 40), (uint8_t) (all >> 48),
		(uint8_t) (all >> 56)};

	memcpy(self->end, bytes, sizeof(bytes));
	count += self->waiting_count;
	self->end += count / 8;
	self->waiting_bits = all >> (count - count % 8);
	self->waiting_count = count % 8;
}

/* For the end of the block and the lengths. */
static inline void put_symbol(fixed_deflate *self, uint32_t symbol)
{
	if (symbol < 280) {
		put_bits(self, REVERSE(symbol - 256) >> 1, 7);
	} else {
		put_bits(self, REVERSE(symbol - 280 + 0xc0), 8);
	}
}

void fixed_deflate_start(fixed_deflate *self, unsigned char *output)
{
	*self = (fixed_deflate){.end = output};
	put_bits(self, LAST_BLOCK_WITH_FIXED_CODES, 3);
}

/* A byte's code runs from 0x30 in 8 bits, or from 144 on from 0x190 in 9. The count of bits stands above it.
 */
#define CODE(n) ((n) < 144 ? 8 << 9 | REVERSE(((n) + 0x30) & 0xff) : 9 << 9 | REVERSE(n) << 1 | 1)
#define CODES_4(n) CODE(n), CODE((n) + 1), CODE((n) + 2), CODE((n) + 3)
#define CODES_16(n) CODES_4(n), CODES_4((n) + 4), CODES_4((n) + 8), CODES_4((n) + 12)
#define CODES_64(n) CODES_16(n), CODES_16((n) + 16), CODES_16((n) + 32), CODES_16((n) + 48)

void fixed_deflate_literals(fixed_deflate *self, const char *bytes, size_t length)
{
	static const uint16_t codes[256] = {CODES_64(0), CODES_64(64), CODES_64(128), CODES_64(192)};
	/* The output could alias `self`, but not this copy. */
	fixed_deflate state = *self;
	size_t i = 0;

	for (; i + 1 < length; i += 2) {
		uint32_t first = codes[(unsigned char) bytes[i]], second = codes[(unsigned char) bytes[i + 1]];

		put_bits(&state, (first & 0x1ff) | (second & 0x1ff) << (first >> 9), (first >> 9) + (second >> 9));
	}
	if (i < length) {
		put_bits(&state, codes[(unsigned char) bytes[i]] & 0x1ff, codes[(unsigned char) bytes[i]] >> 9);
	}
	*self = state;
}

/* Lengths and distances come in groups of 2^`group_bits` codes, each group with one extra bit more. */
static inline uint32_t count_extra_bits(uint32_t number, uint32_t group_bits)
{
	return highest_bit(number >> group_bits | 1);
}

static void put_repeat(fixed_deflate *self, uint32_t length, uint32_t distance)
{
	uint32_t number = length - SHORTEST_REPEAT, extra = count_extra_bits(number, 2);

	if (length == LONGEST_REPEAT) {
		put_symbol(self, 285);
	} else {
		put_symbol(self, 257 + 4 * extra + (number >> extra));
		put_bits(self, number & ((1U << extra) - 1), extra);
	}
	number = distance - 1;
	extra = count_extra_bits(number, 1);
	put_bits(
		self, REVERSE(2 * extra + (number >> extra)) >> 3 | (number & ((1U << extra) - 1)) << 5, 5 + extra);
}

void fixed_deflate_repeat(fixed_deflate *self, size_t length, uint32_t distance)
{
	while (length) {
		size_t part = length <= LONGEST_REPEAT          ? length
			: length < LONGEST_REPEAT + SHORTEST_REPEAT ? length - SHORTEST_REPEAT
														: LONGEST_REPEAT;

		put_repeat(self, (uint32_t) part, distance);
		length -= part;
	}
}

unsigned char *fixed_deflate_finish(fixed_deflate *self)
{
	put_symbol(self, END_OF_BLOCK);
	put_bits(self, 0, (8 - self->waiting_count) % 8);
	return self->end;
}
