/* Repeatable random numbers for property tests. A failure names its seed. */
#ifndef PROFILER_TESTS_SEEDED_H
#define PROFILER_TESTS_SEEDED_H

#include "unit.h"

/* Runs `property` once for each seed from 1 to `count`. */
void for_each_seed(uint32_t count, void (*property)(void));

uint32_t random_below(uint32_t limit);

#define SEEDED_EQUAL(actual, expected) seeded_equal(actual, expected, #actual, __FILE__, __LINE__)
#define SEEDED_TRUE(condition) SEEDED_EQUAL((bool) (condition), true)

void seeded_equal(uint64_t actual, uint64_t expected, const char *what, const char *file, int line);

#endif
