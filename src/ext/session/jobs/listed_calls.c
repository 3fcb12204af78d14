#include "ext/session/jobs/listed_calls.h"

#include "ext/config/globals.h"
#include "ext/config/setting_checks.h"
#include "ext/naming/details/arguments.h"
#include "ext/zend/frames.h"

static listed_call calls[MOST_EACH_CALL_FUNCTIONS];
static uint32_t count;

uint32_t listed_calls_startup(void)
{
	slice item;

	count = 0;
	for (const char *rest = setting_items(SETTING(each_call)); setting_next_item(&rest, &item); count++) {
		calls[count].item = item;
		function_list_parse_with_properties(item, &calls[count].function, &calls[count].properties);
	}
	return count;
}

const listed_call *listed_calls_at(uint32_t index)
{
	return &calls[index];
}

static bool has_name(const zend_function *function, const listed_function *listed)
{
	return function->common.function_name && !function->common.scope == !listed->class_name.length &&
		function_list_spells(listed->name, function->common.function_name);
}

bool listed_calls_may_include(const zend_function *function)
{
	for (uint32_t i = 0; i < count; i++) {
		if (has_name(function, &calls[i].function)) {
			return !function_is_ours(function);
		}
	}
	return false;
}

static const zend_class_entry *called_class(const zend_execute_data *frame)
{
	const zend_class_entry *class =
		Z_TYPE(frame->This) == IS_OBJECT ? Z_OBJCE(frame->This) : Z_CE(frame->This);

	return class ? class : frame->func->common.scope;
}

static bool is_kind_of(const zend_class_entry *class, slice name)
{
	for (uint32_t i = 0; i < class->num_interfaces; i++) {
		if (function_list_spells(name, class->interfaces[i]->name)) {
			return true;
		}
	}
	while (class && !function_list_spells(name, class->name)) {
		class = class->parent;
	}
	return class;
}

int listed_calls_find(const zend_execute_data *frame)
{
	for (uint32_t i = 0; frame->func && i < count; i++) {
		const listed_function *listed = &calls[i].function;

		if (has_name(frame->func, listed) &&
			(!listed->class_name.length || is_kind_of(called_class(frame), listed->class_name))) {
			return (int) i;
		}
	}
	return -1;
}

/* Only a declared one, straight from its slot: no hook or magic method is asked. NULL if there is none. */
static const zval *property_of(const zval *value, slice name)
{
	zend_object *object = argument_object(value);
	const zend_property_info *property =
		object ? zend_hash_str_find_ptr(&object->ce->properties_info, name.bytes, name.length) : NULL;

	if (!property || (property->flags & ZEND_ACC_STATIC) || !compat_property_has_slot(property)) {
		return NULL;
	}
	value = OBJ_PROP(object, property->offset);
	return Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
}

bool listed_call_add_argument(text *name, const listed_call *listed, const zend_execute_data *frame)
{
	uint32_t number =
		listed->function.parameter.length ? function_list_argument(&listed->function, frame->func) : 0;
	const zval *value =
		number && !function_list_is_sensitive(frame->func, number) ? call_argument(frame, number) : NULL;
	slice property;

	for (slice rest = listed->properties; value && function_list_next_property(&rest, &property);) {
		value = property_of(value, property);
	}
	/* Both stop at a NUL, as in the name of an anonymous class. */
	if (value && Z_TYPE_P(value) == IS_OBJECT) {
		text_add(name, ZSTR_VAL(Z_OBJCE_P(value)->name));
	} else if (value && Z_TYPE_P(value) == IS_STRING) {
		text_add(name, Z_STRVAL_P(value));
	}
	return name->length;
}

void listed_call_add_default_name(text *name, const zend_execute_data *frame)
{
	const zend_object *first = argument_object(call_argument(frame, 1));

	if (frame->func->common.scope) {
		text_add(name, ZSTR_VAL(called_class(frame)->name));
		text_add(name, "::");
	}
	text_add(name, ZSTR_VAL(frame->func->common.function_name));
	if (first) {
		text_add(name, "(");
		text_add(name, ZSTR_VAL(first->ce->name));
		text_add(name, ")");
	}
}
