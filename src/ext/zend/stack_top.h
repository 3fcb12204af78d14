/* What the top of PHP's stack looked like at a tick.
 *
 * The engine stops for us only at jumps and calls. By then the function that was running may have returned,
 * and another begun. So the ticker's thread copies the stack top at the moment itself. It races with PHP's
 * thread, so it only copies words, from memory that is sure to exist, and nothing in the copy is followed
 * until it has been recognised. */
#pragma once

#include "ext/zend/compat.h"

#define STACK_TOP_DEPTH 6

typedef struct seen_frame {
	const zend_execute_data *address;
	/* NULL if the frame could not be read. */
	const zend_function *function;
	const zend_op *opline;
} seen_frame;

typedef struct stack_top {
	/* Innermost first. None if no script was running. */
	seen_frame frames[STACK_TOP_DEPTH];
	uint32_t depth;
} stack_top;

typedef struct memory_range {
	const char *start;
	const char *end;
} memory_range;

/* On any thread. Reads only within `readable`. */
void stack_top_copy(stack_top *seen, const zend_execute_data *top, memory_range readable);

/* On PHP's thread: whether `candidate` is a function, and will be one to the end of the request or is a live
 * closure. `caller` and its opline `call` are where it was seen to be called; `cache` is the caller's
 * run-time cache. A `thorough` search also finds built-ins that were called indirectly, but takes
 * microseconds. */
bool stack_top_recognise(const zend_function *candidate, const zend_function *caller, void **cache,
	const zend_op *call, bool thorough);
