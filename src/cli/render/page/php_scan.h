/* Finds the functions and the literal text in PHP source. */
#pragma once

#include "base/slice.h"
#include "base/vector.h"

typedef struct scanned_function {
	uint32_t first_line, last_line;
	/* The function that it stands in. */
	uint32_t outer;
	/* How many brackets are open at its keyword. */
	int depth;
	bool is_arrow;
} scanned_function;

typedef struct scanned_byte {
	/* The innermost, which starts with its keyword. */
	uint32_t function : 31;
	/* Within a string's quotes or a comment, or outside PHP's tags. */
	uint32_t is_literal : 1;
} scanned_byte;

typedef struct php_scan {
	/* In the order of their keywords, after number 0, which is the top level. */
	vector functions;
	scanned_byte *bytes;
} php_scan;

php_scan php_scan_of(slice source);
void php_scan_free(php_scan *self);
