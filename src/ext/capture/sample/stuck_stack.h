/* Reads, from another thread, the stack of a PHP thread that is stuck in one operation.
 *
 * That thread may go on at any moment and free what is being read. So everything is copied by the kernel,
 * which fails where we would crash, and only the copies are looked at. Arguments are not copied, so no frame
 * gets a detail. Linux only. */
#pragma once

#include "ext/naming/functions.h"
#include "model/call_tree.h"

/* Adds the path to `top` and returns its node, or CALL_TREE_NONE if `*current` does not stay at `top`. Needs
 * the guard. */
uint32_t stuck_stack_add(call_tree *tree, function_registry *functions,
	zend_execute_data *const volatile *current, const zend_execute_data *top);
