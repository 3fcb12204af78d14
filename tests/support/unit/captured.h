/* A sink's target that keeps the output in memory. */
#ifndef PROFILER_TESTS_CAPTURED_H
#define PROFILER_TESTS_CAPTURED_H

#include "format/write/destination.h"

/* The bytes end in a NUL that `length` does not count. The caller frees them. */
typedef struct captured {
	char *bytes;
	size_t length;
} captured;

void captured_open(captured *output, sink *out, bool gzip);

/* What `write` makes of `source`. Fails the test if the writer reports an error. */
captured captured_profile(profile_writer write, const profile *source);

#endif
