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

/* Known by its class and its name's hash. Its copies keep both, whereas opcache moves the name. */
typedef struct shared_method {
	const zend_class_entry *scope;
	zend_ulong hash;
	zif_handler original;
	interposer around;
} shared_method;

#define SHARED_SLOTS 1024
#define MOST_SHARED (SHARED_SLOTS * 3 / 4)

static shared_method shared[SHARED_SLOTS];
static size_t shared_count;

/* Its slot, or else the free one where it belongs. */
static shared_method *slot_of(const zend_internal_function *method)
{
	zend_ulong hash = zend_string_hash_val(method->function_name);

	for (zend_ulong place = hash;; place++) {
		shared_method *slot = &shared[place % SHARED_SLOTS];

		if (!slot->scope || (slot->scope == method->scope && slot->hash == hash)) {
			return slot;
		}
	}
}

static ZEND_NAMED_FUNCTION(shared_handler)
{
	const shared_method *slot = slot_of(&EX(func)->internal_function);

	slot->around(slot->original, execute_data, return_value);
}

void interpose_startup(void)
{
	if (shared_count) {
		memset(shared, 0, sizeof(shared));
	}
	count = shared_count = 0;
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

void interpose_one_of_many(zend_internal_function *method, interposer around)
{
	shared_method *slot = slot_of(method);

	if (slot->scope || shared_count == MOST_SHARED) {
		wrap(method, around);
		return;
	}
	*slot = (shared_method){method->scope, ZSTR_H(method->function_name), method->handler, around};
	shared_count++;
	method->handler = shared_handler;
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
	ZEND_HASH_MAP_FOREACH_PTR (CG(class_table), other) {
		zend_internal_function *copy = other->parent == class ? find(&other->function_table, name) : NULL;

		if (copy && copy->scope == method->scope) {
			copy->handler = method->handler;
		}
	}
	ZEND_HASH_FOREACH_END();
}
