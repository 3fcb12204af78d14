/* Steps down a call tree, for the modes that find a node from the stack.
 *
 * Each returns CALL_TREE_NONE if memory has run out. `add` is call_tree_add(), or a stand-in for it. */
#pragma once

#include "ext/zend/compat.h"
#include "model/call_tree.h"

typedef uint32_t (*path_adder)(call_tree *tree, uint32_t parent, call_site site);

static zend_always_inline uint32_t path_child(
	call_tree *tree, uint32_t parent, call_site site, path_adder add)
{
	uint32_t child = call_tree_find_again(tree, parent, site);

	return EXPECTED(child != CALL_TREE_NONE) ? child : add(tree, parent, site);
}

/* The node for a call of `function`, which may be SYMBOL_NONE, from that line of `caller`. */
static zend_always_inline uint32_t path_to_call(
	call_tree *tree, uint32_t caller, uint32_t function, uint32_t line, path_adder add)
{
	if (function == SYMBOL_NONE) {
		return CALL_TREE_NONE;
	}
	return function == call_tree_function(tree, CALL_TREE_ROOT)
		? CALL_TREE_ROOT
		: path_child(tree, caller, call_site_of(function, line), add);
}

/* The node for a function's own work on a line. A built-in, whose line is 0, bears its costs itself. */
static zend_always_inline uint32_t path_to_line(call_tree *tree, uint32_t node, uint32_t line, path_adder add)
{
	return line ? path_child(tree, node, call_site_of(SYMBOL_NONE, line), add) : node;
}
