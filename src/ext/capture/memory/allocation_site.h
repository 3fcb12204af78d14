/* Finds the tree's node for the line that is running now.
 *
 * Walking the whole stack at each allocation would be slow. So the nodes of the frames are kept, and an
 * observer drops each when its frame ends. Without the observer, which sampling does not pay for, the stack
 * is walked every time. */
#pragma once

#include "ext/zend/compat.h"
#include "model/profile.h"

/* False if memory has run out. It must be closed either way. */
bool allocation_site_open(profile *target, size_t budget_bytes, bool is_observed);
void allocation_site_close(void);

/* For the observer. */
void allocation_site_end_call(zend_execute_data *frame, zval *result);
void allocation_site_switch_fiber(zend_fiber_context *from, zend_fiber_context *to);

/* CALL_TREE_NONE if memory has run out. Nodes may move, but keep their numbers: live blocks refer to them. So
 * past the budget, new paths are cut down to "{shortened}", the caller and the callee. */
uint32_t allocation_site_find(void);
