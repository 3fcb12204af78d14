#include "ext/naming/function_names.h"

#include "base/text.h"

static bool add(vector *name, slice piece)
{
	return vector_append(name, piece.bytes, piece.length);
}

static bool add_text(vector *name, const char *piece)
{
	return add(name, slice_of(piece));
}

static bool add_number(vector *name, const char *separator, uint32_t number)
{
	char buffer[TEXT_MAX_DIGITS + 1];
	text digits = TEXT_IN(buffer);

	text_add_number(&digits, number);
	return add_text(name, separator) && add_text(name, digits.bytes);
}

/* As in "{closure:FILE:4-9}". */
static bool add_place(
	vector *name, const char *opening, const zend_string *file, uint32_t first, uint32_t last)
{
	return add_text(name, opening) && add(name, slice_of_string(file)) && add_number(name, ":", first) &&
		add_number(name, "-", last) && add_text(name, "}");
}

static bool add_class(vector *name, const zend_execute_data *frame)
{
	const zend_class_entry *scope = frame->func->common.scope;
	bool has_object = function_is_anonymous(frame->func) ? Z_TYPE(frame->This) == IS_OBJECT
														 : !(frame->func->common.fn_flags & ZEND_ACC_STATIC);

	if (has_object && (scope->ce_flags & ZEND_ACC_ANON_CLASS) && scope->type == ZEND_USER_CLASS) {
		return add_place(name, "{anonymous-class:", scope->info.user.filename, scope->info.user.line_start,
				   scope->info.user.line_end) &&
			add_text(name, "->");
	}
	/* This stops at the NUL in an anonymous class's name. */
	return add_text(name, ZSTR_VAL(scope->name)) && add_text(name, has_object ? "->" : "::");
}

static bool add_closure(vector *name, const zend_op_array *code)
{
	slice namespace_prefix = {ZSTR_VAL(code->function_name), 0};

	if (COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE) {
		namespace_prefix.length = strcspn(namespace_prefix.bytes, "{");
	}
	return add(name, namespace_prefix) &&
		add_place(name, "{closure:", code->filename, code->line_start, code->line_end);
}

static const char *inclusion_prefix(const zend_execute_data *includer)
{
	if (includer && includer->func && ZEND_USER_CODE(includer->func->type) &&
		includer->opline->opcode == ZEND_INCLUDE_OR_EVAL) {
		switch (includer->opline->extended_value) {
			case ZEND_INCLUDE:
				return "include::";
			case ZEND_INCLUDE_ONCE:
				return "include_once::";
			case ZEND_REQUIRE_ONCE:
				return "require_once::";
			default:
				break;
		}
	}
	return "require::";
}

bool function_name_append(vector *name, const zend_execute_data *frame)
{
	const zend_function *function = frame->func;

	if (function->type == ZEND_EVAL_CODE) {
		return add_text(name, "eval");
	}
	if (!function->common.function_name) {
		return add_text(name, inclusion_prefix(frame->prev_execute_data)) &&
			add(name, slice_of_string(function->op_array.filename));
	}
	if (function->type == ZEND_INTERNAL_FUNCTION && !add_text(name, "php::")) {
		return false;
	}
	if (function->common.scope && !add_class(name, frame)) {
		return false;
	}
	return function->type == ZEND_USER_FUNCTION && function_is_anonymous(function)
		? add_closure(name, &function->op_array)
		: add(name, slice_of_string(function->common.function_name));
}

bool function_name_append_site(vector *name, slice file, uint32_t line)
{
	return add_text(name, ":{") && add(name, file) && add_number(name, ":", line) && add_text(name, "}");
}
