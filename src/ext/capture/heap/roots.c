#include "ext/capture/heap/roots.h"

#include "ext/capture/heap/variables.h"

#include "ext/standard/basic_functions.h"

static void link_member(heap_walk *walk, const zend_class_entry *owner, const char *separator,
	const char *name, const zval *value)
{
	char buffer[256];

	if (heap_walk_wants(value)) {
		text prefix = TEXT_IN(buffer);

		text_add(&prefix, ZSTR_VAL(owner->name));
		text_add(&prefix, separator);
		heap_link_in_scope(&(heap_scope){walk, HEAP_EDGE_PROPERTY, buffer, NULL}, name, value);
	}
}

/* An inherited method shares its variables with the parent's. */
static void link_static_variables(heap_walk *walk, HashTable *functions, const zend_class_entry *owner)
{
	const zend_function *function;

	ZEND_HASH_MAP_FOREACH_PTR (functions, function) {
		if (function->common.scope == owner) {
			heap_link_static_variables(
				&(heap_scope){walk, HEAP_EDGE_PROPERTY, "static ", function}, function);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void link_static_properties(heap_walk *walk, zend_class_entry *owner)
{
	const zval *values = ZEND_MAP_PTR(owner->static_members_table) ? CE_STATIC_MEMBERS(owner) : NULL;
	const zend_property_info *property;
	zend_string *name;

	ZEND_HASH_MAP_FOREACH_STR_KEY_PTR (&owner->properties_info, name, property) {
		if (values && (property->flags & ZEND_ACC_STATIC) && property->ce == owner) {
			link_member(walk, owner, "::$", ZSTR_VAL(name), &values[property->offset]);
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* CE_CONSTANTS_TABLE() would make the request's copy if there were none. */
static void link_class_constants(heap_walk *walk, zend_class_entry *owner)
{
	const zend_class_mutable_data *own =
		ZEND_MAP_PTR(owner->mutable_data) ? ZEND_MAP_PTR_GET_IMM(owner->mutable_data) : NULL;
	HashTable *constants = own && own->constants_table ? own->constants_table : &owner->constants_table;
	const zend_class_constant *constant;
	zend_string *name;

	ZEND_HASH_MAP_FOREACH_STR_KEY_PTR (constants, name, constant) {
		if (constant->ce == owner) {
			link_member(walk, owner, "::", ZSTR_VAL(name), &constant->value);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void link_statics(heap_walk *walk)
{
	const zend_constant *constant;
	const zval *entry;

	ZEND_HASH_MAP_FOREACH_VAL (EG(class_table), entry) {
		zend_class_entry *owner = Z_PTR_P(entry);

		if (Z_TYPE_P(entry) != IS_ALIAS_PTR && (owner->ce_flags & ZEND_ACC_LINKED)) {
			link_static_properties(walk, owner);
			link_class_constants(walk, owner);
			if (owner->type == ZEND_USER_CLASS) {
				link_static_variables(walk, &owner->function_table, owner);
			}
		}
	}
	ZEND_HASH_FOREACH_END();
	link_static_variables(walk, EG(function_table), NULL);
	ZEND_HASH_MAP_FOREACH_PTR (EG(zend_constants), constant) {
		if (constant->name) {
			heap_link_in_scope(&(heap_scope){walk, HEAP_EDGE_PROPERTY, "", NULL},
				ZSTR_IS_INTERNED(constant->name) ? ZSTR_VAL(constant->name) : "constant(*)",
				&constant->value);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void link_handler_stack(
	const heap_scope *scope, const char *name, const zval *top, const zend_stack *earlier)
{
	heap_link_in_scope(scope, name, top);
	for (int i = 0; i < zend_stack_count(earlier); i++) {
		heap_link_in_scope(scope, name, (const zval *) zend_stack_base(earlier) + i);
	}
}

static void link_shutdown_function(const heap_scope *scope, const php_shutdown_function_entry *entry)
{
	static const char name[] = "register_shutdown_function()";

#if COMPAT_SHUTDOWN_FUNCTIONS_KEEP_THE_CALLABLE
	const zend_fcall_info *call = &entry->fci;

	heap_link_in_scope(scope, name, &call->function_name);
#else
	const php_shutdown_function_entry *call = entry;

	if (entry->fci_cache.closure) {
		heap_link_in_scope(scope, name, OBJECT_VALUE(entry->fci_cache.closure));
	}
	if (entry->fci_cache.object) {
		heap_link_in_scope(scope, name, OBJECT_VALUE(entry->fci_cache.object));
	}
#endif
	for (uint32_t i = 0; i < call->param_count; i++) {
		heap_link_in_scope(scope, name, &call->params[i]);
	}
}

static void link_handlers(heap_walk *walk)
{
	const heap_scope scope = {walk, HEAP_EDGE_PROPERTY, "", NULL};
	const php_shutdown_function_entry *entry;

	link_handler_stack(&scope, "set_error_handler()", &EG(user_error_handler), &EG(user_error_handlers));
	link_handler_stack(
		&scope, "set_exception_handler()", &EG(user_exception_handler), &EG(user_exception_handlers));
	/* In shutdown the list is taken apart while it still stands, and destructors run meanwhile. */
	if (BG(user_shutdown_function_names) && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		ZEND_HASH_FOREACH_PTR (BG(user_shutdown_function_names), entry) {
			link_shutdown_function(&scope, entry);
		}
		ZEND_HASH_FOREACH_END();
	}
	if (php_output_get_level()) {
		heap_walk_link_group(walk, heap_walk_text(walk, "ob_start()"), GROUP_OUTPUT);
	}
}

void heap_link_roots(heap_walk *walk, heap_group group)
{
	switch (group) {
		case GROUP_GLOBALS:
			heap_link_symbol_table(&(heap_scope){walk, HEAP_EDGE_PROPERTY, "", NULL}, &EG(symbol_table));
			break;
		case GROUP_STATICS:
			link_statics(walk);
			break;
		case GROUP_STACK:
			heap_link_stack(walk, HEAP_EDGE_PROPERTY, EG(current_execute_data));
			break;
		case GROUP_HANDLERS:
			link_handlers(walk);
			break;
		default:
			break;
	}
}
