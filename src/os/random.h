/* Random numbers that leave the profiled program's generators alone. Not for secrets. */
#pragma once

#include <stdint.h>

/* Keeps no state, so threads, forks and signal handlers can all call it. */
uint64_t random_number(void);

/* Spreads every bit of `value` over the result. */
static inline uint64_t random_mix(uint64_t value)
{
	value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
	return value ^ value >> 31;
}

static inline uint64_t random_mix_text(uint64_t hash, const char *words)
{
	for (; *words; words++) {
		hash = random_mix(hash + (unsigned char) *words);
	}
	return hash;
}
