#include "ext/naming/details/arguments.h"

#include "base/text.h"

#include "zend_enum.h"

static const zval *find_argument(const zend_execute_data *call, uint32_t number)
{
	const zend_op_array *code = &call->func->op_array;

	if (code->type != ZEND_USER_FUNCTION) {
		return ZEND_CALL_ARG(call, number);
	}
	/* The arguments that it does not declare lie after its variables. */
	if (number > code->num_args) {
		return ZEND_CALL_VAR_NUM(call, code->last_var + code->T + number - code->num_args - 1);
	}
	/* An included file takes over the function's variables, and leaves stale copies in their slots. */
	return ZEND_CALL_INFO(call) & ZEND_CALL_HAS_SYMBOL_TABLE
		? zend_hash_find_ind(call->symbol_table, code->vars[number - 1])
		: ZEND_CALL_ARG(call, number);
}

const zval *call_argument(const zend_execute_data *call, uint32_t number)
{
	const zval *value = number <= ZEND_CALL_NUM_ARGS(call) ? find_argument(call, number) : NULL;

	return !value ? &EG(uninitialized_zval) : Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

slice argument_string(const zval *value)
{
	return Z_TYPE_P(value) == IS_STRING ? slice_of_string(Z_STR_P(value)) : slice_of("");
}

zend_object *argument_object(const zval *value)
{
	return Z_TYPE_P(value) == IS_OBJECT ? Z_OBJ_P(value) : NULL;
}

const zval *argument_first_item(const zval *value, const zend_string **key)
{
	const zend_string *name;
	zval *item;

	if (Z_TYPE_P(value) == IS_ARRAY) {
		ZEND_HASH_FOREACH_STR_KEY_VAL (Z_ARRVAL_P(value), name, item) {
			if (key && name) {
				*key = name;
			}
			return Z_ISREF_P(item) ? Z_REFVAL_P(item) : item;
		}
		ZEND_HASH_FOREACH_END();
	}
	return &EG(uninitialized_zval);
}

zend_object *call_subject(const zend_execute_data *call)
{
	const zend_class_entry *scope = call->func->common.scope;
	zend_object *subject = argument_object(scope ? &call->This : call_argument(call, 1));

	/* As a first-class callable returns, the engine puts the Closure in $this. */
	return scope && subject && !instanceof_function(subject->ce, scope) ? NULL : subject;
}

zend_long argument_integer(const zval *value)
{
	switch (Z_TYPE_P(value)) {
		case IS_TRUE:
			return 1;
		case IS_LONG:
			return Z_LVAL_P(value);
		case IS_DOUBLE:
			return fabs(Z_DVAL_P(value)) <= INT32_MAX ? (zend_long) Z_DVAL_P(value) : 0;
		case IS_STRING:
			return ZEND_STRTOL(Z_STRVAL_P(value), NULL, 10);
		default:
			return 0;
	}
}

static uint32_t object_detail(detail_kind kind, zend_object *object)
{
	char buffer[DETAIL_BYTES];
	text detail = TEXT_IN(buffer);

	/* This stops at the NUL in an anonymous class's name. */
	text_add(&detail, ZSTR_VAL(object->ce->name));
	if (object->ce->ce_flags & ZEND_ACC_ENUM) {
		text_add(&detail, "::");
		text_add(&detail, Z_STRVAL_P(zend_enum_fetch_case_name(object)));
	}
	return detail_texts_add(kind, (slice){detail.bytes, detail.length});
}

uint32_t argument_detail(detail_kind kind, const zval *value)
{
	char digits[MAX_LENGTH_OF_LONG + 1];

	switch (Z_TYPE_P(value)) {
		case IS_STRING:
			return detail_texts_add(kind, argument_string(value));
		case IS_LONG:
			return detail_texts_add(
				kind, slice_of(zend_print_long_to_buf(digits + MAX_LENGTH_OF_LONG, Z_LVAL_P(value))));
		case IS_TRUE:
		case IS_FALSE:
			return detail_texts_add(kind, slice_of(Z_TYPE_P(value) == IS_TRUE ? "true" : "false"));
		case IS_OBJECT:
			return object_detail(kind, Z_OBJ_P(value));
		default:
			return NO_DETAIL;
	}
}
