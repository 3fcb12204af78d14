/* What the writer and the reader of our cachegrind files agree on. */
#pragma once

#include "base/slice.h"

/* Webgrind reads a version from the creator's digits, and drops line numbers unless it is above 2.1. */
#define CACHEGRIND_CREATOR "xdebug 3 compatible ("
#define KCACHEGRIND_CREATOR "xdebug 3 compatible, without cycles ("

/* Webgrind puts names into its pages unescaped. */
#define CACHEGRIND_RESERVED "<"

/* If the first metric outgrows Webgrind's 32 bits, a column with a coarser copy of it comes first. Its name
 * starts like this. Webgrind takes it for 10 ns if any event says so, so time is then WEBGRIND_TRUE_TIME. */
#define WEBGRIND_COLUMN "Webgrind_("
#define WEBGRIND_TRUE_TIME "Time_(ns)"

/* The last number of "calls=" in the kcachegrind format. Viewers ignore it. */
typedef enum {
	CALL_OUTERMOST,
	/* The callee is on the stack already. */
	CALL_REENTERS,
	/* So is a call to it from the same line of the same function. */
	CALL_REPEATS
} call_nesting;

/* "f" for "f'2", which is how a copy of a function is named. */
static inline slice without_copy_number(slice name)
{
	size_t end = name.length;

	while (end && name.bytes[end - 1] >= '0' && name.bytes[end - 1] <= '9') {
		end--;
	}
	return end > 1 && end < name.length && name.bytes[end - 1] == '\'' ? (slice){name.bytes, end - 1} : name;
}
