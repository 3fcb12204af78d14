#include "ext/hooks/built_ins.h"

#include "ext/config/log.h"
#include "ext/hooks/repeat.h"

static struct {
	zif_handler original;
	interposer around;
} functions[REPEAT_COUNT];

static size_t count;

/* Each function gets a handler of its own, which its copies keep: inherited methods, first-class callables.
 */
#define HANDLER(tens, ones) \
	static ZEND_NAMED_FUNCTION(handler_##tens##ones) \
	{ \
		functions[10 * (tens) + (ones)].around( \
			functions[10 * (tens) + (ones)].original, execute_data, return_value); \
	}
#define HANDLER_NAME(tens, ones) handler_##tens##ones,

REPEAT(HANDLER)

static const zif_handler handlers[REPEAT_COUNT] = {REPEAT(HANDLER_NAME)};

void interpose_startup(void)
{
	count = 0;
}

static zend_internal_function *find(const HashTable *table, const char *name)
{
	return zend_hash_str_find_ptr(table, name, strlen(name));
}

static void wrap(zend_internal_function *function, interposer around)
{
	if (count == REPEAT_COUNT) {
		log_problem("cannot follow %s(): too many built-ins are followed; please report this",
			ZSTR_VAL(function->function_name));
		return;
	}
	functions[count].original = function->handler;
	functions[count].around = around;
	function->handler = handlers[count++];
}

void interpose(const char *name, interposer around)
{
	zend_internal_function *function = find(CG(function_table), name);

	if (function) {
		wrap(function, around);
	}
}

void interpose_method(const char *class_name, const char *name, interposer around)
{
	const zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), class_name, strlen(class_name)),
						   *other;
	zend_internal_function *method = class ? find(&class->function_table, name) : NULL;

	if (!method) {
		return;
	}
	wrap(method, around);
	/* A built-in subclass, such as Pdo\Sqlite, has made its copy already. */
	ZEND_HASH_MAP_FOREACH_PTR(CG(class_table), other)
	{
		zend_internal_function *copy = other->parent == class ? find(&other->function_table, name) : NULL;

		if (copy && copy->scope == method->scope) {
			copy->handler = method->handler;
		}
	}
	ZEND_HASH_FOREACH_END();
}
