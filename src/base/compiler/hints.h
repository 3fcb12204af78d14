/* What compilers spell differently, and makes code quicker. */
#pragma once

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>

#define ALWAYS_INLINE __forceinline
#define NEVER_INLINE __declspec(noinline)
#define PREFETCH(address) ((void) (address))
#else
/* For a function that is worth a copy for each constant that it is called with. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
/* The address need not be valid. */
#define PREFETCH(address) __builtin_prefetch((const void *) (address))
#endif

/* Its number, from 0. `word` must not be 0. */
static inline uint32_t highest_bit(uint32_t word)
{
#ifdef _MSC_VER
	unsigned long number;

	_BitScanReverse(&number, word);
	return number;
#else
	return 31 - (uint32_t) __builtin_clz(word);
#endif
}
