#include "ext/naming/function_names.h"

static void describe_class(symbol_parts *parts, const zend_execute_data *frame)
{
	const zend_class_entry *scope = frame->func->common.scope;

	parts->has_object = function_is_anonymous(frame->func)
		? Z_TYPE(frame->This) == IS_OBJECT
		: !(frame->func->common.fn_flags & ZEND_ACC_STATIC);
	parts->class_is_anonymous =
		parts->has_object && (scope->ce_flags & ZEND_ACC_ANON_CLASS) && scope->type == ZEND_USER_CLASS;
	if (parts->class_is_anonymous) {
		parts->class_name = slice_of_string(scope->info.user.filename);
		parts->class_lines = (line_range){scope->info.user.line_start, scope->info.user.line_end};
	} else {
		/* This stops at the NUL in an anonymous class's name. */
		parts->class_name = slice_of(ZSTR_VAL(scope->name));
	}
}

static const char *inclusion_keyword(const zend_execute_data *includer)
{
	if (includer && includer->func && ZEND_USER_CODE(includer->func->type) &&
		includer->opline->opcode == ZEND_INCLUDE_OR_EVAL) {
		switch (includer->opline->extended_value) {
			case ZEND_INCLUDE:
				return "include";
			case ZEND_INCLUDE_ONCE:
				return "include_once";
			case ZEND_REQUIRE_ONCE:
				return "require_once";
			default:
				break;
		}
	}
	return "require";
}

symbol_parts function_describe(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	const zend_op_array *code = &function->op_array;

	if (function->type == ZEND_EVAL_CODE) {
		return (symbol_parts){.kind = SYMBOL_EVAL};
	}
	if (!function->common.function_name) {
		return (symbol_parts){.kind = SYMBOL_INCLUDE,
			.name = slice_of(inclusion_keyword(frame->prev_execute_data)),
			.place = slice_of_string(code->filename)};
	}

	symbol_parts parts = {
		.kind = function->type == ZEND_INTERNAL_FUNCTION ? SYMBOL_BUILT_IN : SYMBOL_FUNCTION,
		.name = slice_of_string(function->common.function_name)};
	if (function->common.scope) {
		describe_class(&parts, frame);
	}
	if (parts.kind == SYMBOL_FUNCTION && function_is_anonymous(function)) {
		parts.kind = SYMBOL_CLOSURE;
		parts.name.length = COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE ? strcspn(parts.name.bytes, "{") : 0;
		parts.place = slice_of_string(code->filename);
		parts.lines = (line_range){code->line_start, code->line_end};
	}
	return parts;
}
