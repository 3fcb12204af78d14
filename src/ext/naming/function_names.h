/* Describes a frame's function in the model's terms. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

symbol_parts function_describe(const zend_execute_data *frame);

static inline slice slice_of_string(const zend_string *string)
{
	return (slice){ZSTR_VAL(string), ZSTR_LEN(string)};
}

/* As opposed to a first-class callable, which goes by its target's name. */
static inline bool function_is_anonymous(const zend_function *function)
{
	return (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE;
}
