/* Names a frame's function as Xdebug does. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

/* Appends to a vector of chars. False if memory has run out. */
bool function_name_append(vector *name, const zend_execute_data *frame);

/* Appends ":{FILE:LINE}", which Xdebug adds to call_user_func() and call_user_func_array(). */
bool function_name_append_site(vector *name, slice file, uint32_t line);

static inline slice slice_of_string(const zend_string *string)
{
	return (slice){ZSTR_VAL(string), ZSTR_LEN(string)};
}

/* As opposed to a first-class callable, which goes by its target's name. */
static inline bool function_is_anonymous(const zend_function *function)
{
	return (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}
