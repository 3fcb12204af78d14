#include "extension/interpose.h"

#define MOST_FUNCTIONS 16

static struct {
	const char *name;
	zif_handler original;
	interposer around;
} functions[MOST_FUNCTIONS];

static size_t count;

/* By name, because a first-class callable has a copy of the function. */
static ZEND_NAMED_FUNCTION(dispatch)
{
	size_t i = 0;

	while (strcmp(functions[i].name, ZSTR_VAL(EX(func)->common.function_name)) != 0) {
		i++;
	}
	functions[i].around(functions[i].original, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

static void interpose_in(const HashTable *table, const char *name, interposer around)
{
	zend_internal_function *function = zend_hash_str_find_ptr(table, name, strlen(name));
	size_t i = 0;

	/* Apache starts PHP twice, and not every system unloads us in between. */
	while (i < count && strcmp(functions[i].name, name) != 0) {
		i++;
	}
	if (function && i < MOST_FUNCTIONS) {
		functions[i].name = name;
		functions[i].original = function->handler;
		functions[i].around = around;
		function->handler = dispatch;
		count = MAX(count, i + 1);
	}
}

void interpose(const char *name, interposer around)
{
	interpose_in(CG(function_table), name, around);
}

void interpose_method(const char *class_name, const char *name, interposer around)
{
	const zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), class_name, strlen(class_name));

	if (class) {
		interpose_in(&class->function_table, name, around);
	}
}
