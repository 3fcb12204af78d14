/* The processor's cycle counter. Its rate is unknown: measure it against the monotonic clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(_WIN32) && defined(_M_X64)
#include <intrin.h>
#endif

/* Whether the counter runs at one rate, in step on all cores. Slow: ask once. */
bool cycles_trusted(void);

static inline uint64_t cycles_read(void)
{
#if defined(_WIN32) && defined(_M_X64)
	return __rdtsc();
#elif defined(__GNUC__) && defined(__x86_64__)
	return __builtin_ia32_rdtsc();
#elif defined(__GNUC__) && defined(__aarch64__)
	uint64_t count;

	__asm__ volatile("mrs %0, cntvct_el0" : "=r"(count));
	/* One count can last 40 ns. Finer units let callers subtract a fraction of that. */
	return count << 6;
#else
	return 0;
#endif
}
