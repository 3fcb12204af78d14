/* Sums of costs that stop at the ends of their range. A file may claim any cost for a call. */
#pragma once

#include <stdint.h>

static inline uint64_t saturating_add(uint64_t a, uint64_t b)
{
	return a + b < a ? UINT64_MAX : a + b;
}

static inline uint64_t saturating_subtract(uint64_t a, uint64_t b)
{
	return a > b ? a - b : 0;
}

static inline void saturating_add_each(uint64_t *sums, const uint64_t *costs, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		sums[i] = saturating_add(sums[i], costs[i]);
	}
}
