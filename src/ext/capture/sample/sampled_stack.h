/* Works out the stack at a tick, from its top at that moment and the stack as it is now. */
#pragma once

#include "ext/zend/stack_top.h"
#include "base/vector.h"

typedef struct sampled_frame {
	const zend_function *function;
	/* NULL if the call has returned. */
	const zend_execute_data *frame;
	/* The line that it was at; 0 for a built-in. */
	uint32_t line;
} sampled_frame;

/* Each fills a vector of sampled_frame, innermost first, and returns false if memory has run out. `top` is
 * the current frame, or NULL. */

/* `held_up` says that the engine took long to stop after the tick, so it was in one slow operation. */
bool sampled_stack_at_tick(vector *frames, const zend_execute_data *top, const stack_top *seen, bool held_up);

/* For a built-in that `top` is calling without a frame. */
bool sampled_stack_in_call(vector *frames, const zend_execute_data *top, const zend_function *callee);
