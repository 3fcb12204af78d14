/* Marks memory as out of bounds for AddressSanitizer, which takes all of a mapping to be in use. In other
 * builds this compiles to nothing.
 *
 * Marks belong to addresses and outlive a mapping, so whoever sets them lifts them before the memory is moved
 * or freed. */
#pragma once

#if defined(__SANITIZE_ADDRESS__)
#define POISON_ENABLED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define POISON_ENABLED
#endif
#endif

#ifdef POISON_ENABLED
#include <sanitizer/asan_interface.h>

#define POISON(start, bytes) __asan_poison_memory_region(start, bytes)
#define UNPOISON(start, bytes) __asan_unpoison_memory_region(start, bytes)
#else
#define POISON(start, bytes) ((void) 0)
#define UNPOISON(start, bytes) ((void) 0)
#endif
