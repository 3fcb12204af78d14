#include "extension/details/arguments.h"

#include "extension/capture/function_names.h"
#include "os/text.h"

#include "zend_enum.h"

const zval *call_argument(const zend_execute_data *call, uint32_t number)
{
	const zend_function *function = call->func;

	if (number > ZEND_CALL_NUM_ARGS(call)) {
		return &EG(uninitialized_zval);
	}

	/* A user function keeps the arguments that it does not declare after its variables. */
	const zval *value = function->type == ZEND_USER_FUNCTION && number > function->common.num_args
		? ZEND_CALL_VAR_NUM(
			  call, function->op_array.last_var + function->common.T + number - function->common.num_args - 1)
		: ZEND_CALL_ARG(call, number);
	return Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

span argument_string(const zval *value)
{
	return Z_TYPE_P(value) == IS_STRING ? span_of_string(Z_STR_P(value)) : span_of("");
}

zend_object *argument_object(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT ? Z_OBJ_P(value) : NULL;
}

zend_object *call_subject(const zend_execute_data *call)
{
	return argument_object(call->func->common.scope ? &call->This : call_argument(call, 1));
}

static uint32_t object_label(detail_kind kind, zend_object *object)
{
	char buffer[LABEL_BYTES];
	text label = TEXT_IN(buffer);

	/* This stops at the NUL in an anonymous class's name. */
	text_add(&label, ZSTR_VAL(object->ce->name));
	if (object->ce->ce_flags & ZEND_ACC_ENUM) {
		text_add(&label, "::");
		text_add(&label, Z_STRVAL_P(zend_enum_fetch_case_name(object)));
	}
	return label_table_add(kind, (span){label.bytes, label.length});
}

uint32_t argument_label(detail_kind kind, const zval *value)
{
	char digits[MAX_LENGTH_OF_LONG + 1];

	switch (Z_TYPE_P(value)) {
		case IS_STRING:
			return label_table_add(kind, argument_string(value));
		case IS_LONG:
			return label_table_add(
				kind, span_of(zend_print_long_to_buf(digits + MAX_LENGTH_OF_LONG, Z_LVAL_P(value))));
		case IS_TRUE:
		case IS_FALSE:
			return label_table_add(kind, span_of(Z_TYPE_P(value) == IS_TRUE ? "true" : "false"));
		case IS_OBJECT:
			return object_label(kind, Z_OBJ_P(value));
		default:
			return LABEL_NONE;
	}
}
