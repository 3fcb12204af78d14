/* Encodes one block of deflate (RFC 1951) with the fixed codes, for a caller that says what repeats.
 *
 * pprof spells out the whole stack of each path, which comes to megabytes for a web request. zlib spends
 * longer on finding those repeats than PHP did on the request, and has no way of being told them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most output for that much input. A byte takes up to 9 bits, also within a repeat. */
#define FIXED_DEFLATE_BOUND(bytes) ((bytes) + (bytes) / 8 + 16)

typedef struct fixed_deflate {
	/* Of the output so far. The caller may take that away, and set this to where the rest should go. */
	unsigned char *end;
	uint64_t waiting_bits;
	uint32_t waiting_count;
} fixed_deflate;

void fixed_deflate_start(fixed_deflate *self, unsigned char *output);
void fixed_deflate_literals(fixed_deflate *self, const char *bytes, size_t length);

static inline bool fixed_deflate_can_repeat(size_t length, uint64_t distance)
{
	return length >= 3 && distance && distance <= 32768;
}

void fixed_deflate_repeat(fixed_deflate *self, size_t length, uint32_t distance);

/* Returns the end of the output. */
unsigned char *fixed_deflate_finish(fixed_deflate *self);
