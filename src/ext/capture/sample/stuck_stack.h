/* Reads, from another thread, the stack of a PHP thread that is stuck in one operation.
 *
 * It goes by copies (see frame_copy.h), so no frame gets a detail. */
#pragma once

#include "ext/naming/functions.h"
#include "model/call_tree.h"

/* Adds the path to `top` to a copy of a tree and returns its node, or CALL_TREE_NONE if `*current` does not
 * stay at `top`. Needs the guard. */
uint32_t stuck_stack_add(call_tree *tree, function_registry *functions,
	zend_execute_data *const volatile *current, const zend_execute_data *top);
