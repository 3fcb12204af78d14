/* An assertion that ends the fuzzer, which then keeps the input. */
#ifndef PROFILER_TESTS_FUZZ_REQUIRE_H
#define PROFILER_TESTS_FUZZ_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) require(condition, #condition)

static inline void require(bool holds, const char *condition)
{
	if (!holds) {
		fprintf(stderr, "Broken: %s\n", condition);
		abort();
	}
}

#endif
