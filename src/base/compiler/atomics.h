/* The few atomic operations that need no PHP. MSVC's C has no <stdatomic.h> without an experimental switch.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#endif

/* Whoever reads the word through atomics_acquire() also sees all that was written before it. */
static inline void atomics_publish(uint32_t *word, uint32_t value)
{
#ifdef _MSC_VER
	_InterlockedExchange((volatile long *) word, (long) value);
#else
	__atomic_store_n(word, value, __ATOMIC_RELEASE);
	__atomic_signal_fence(__ATOMIC_SEQ_CST);
#endif
}

static inline uint32_t atomics_acquire(const uint32_t *word)
{
#ifdef _MSC_VER
	return (uint32_t) _InterlockedOr((volatile long *) word, 0);
#else
	return __atomic_load_n(word, __ATOMIC_ACQUIRE);
#endif
}

/* Sets a lock that is 0 to 1, and never waits. Publishing 0 unlocks it. */
static inline bool atomics_try_lock(uint32_t *lock)
{
#ifdef _MSC_VER
	return !_InterlockedExchange((volatile long *) lock, 1);
#else
	return !__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE);
#endif
}
