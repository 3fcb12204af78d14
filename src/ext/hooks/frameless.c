/* From PHP 8.4, common built-ins are called without a frame, and the engine does not stop for us after them.
 */
#include "ext/hooks/hooks.h"

#if COMPAT_HAS_FRAMELESS_CALLS

#include "ext/hooks/repeat.h"

#include "zend_frameless_function.h"

/* The compiler tells handlers apart by address, so each needs a wrapper of its own. PHP 8.5 has about 40. */
#define WRAPPER_COUNT REPEAT_COUNT

/* A handler takes up to three arguments. Passing on more than it takes is harmless on every ABI that PHP runs
 * on. */
static zend_frameless_function_3 originals[WRAPPER_COUNT];
static zend_frameless_function_info descriptions[2 * WRAPPER_COUNT];

static void notify(const zend_function *returned)
{
	if (subscriber->on_frameless_call) {
		subscriber->on_frameless_call(returned);
	}
}

static zend_never_inline void call_after_notice(zval *result, zval *a, zval *b, zval *c, int index)
{
	notify(NULL);
	originals[index](result, a, b, c);
}

static zend_always_inline void call(zval *result, zval *a, zval *b, zval *c, int index)
{
	if (UNEXPECTED(zend_atomic_bool_load_ex(&EG(vm_interrupt)))) {
		call_after_notice(result, a, b, c, index);
	} else {
		originals[index](result, a, b, c);
	}
	if (UNEXPECTED(zend_atomic_bool_load_ex(&EG(vm_interrupt)))) {
		notify(zend_flf_functions[index]);
	}
}

/* clang-format off */
#define DEFINE_WRAPPER(tens, ones) \
	static void wrapper_##tens##ones(zval *result, zval *a, zval *b, zval *c) { call(result, a, b, c, (tens) * 10 + (ones)); }
#define NAME_WRAPPER(tens, ones) wrapper_##tens##ones,

REPEAT(DEFINE_WRAPPER)

static const zend_frameless_function_3 wrappers[WRAPPER_COUNT] = {REPEAT(NAME_WRAPPER)};
/* clang-format on */

/* A function's handlers lie side by side in the engine's table, in the order of its descriptions. */
void frameless_install(void)
{
	zend_frameless_function_info *copy = descriptions;

	for (int index = 0; zend_flf_handlers && zend_flf_handlers[index];) {
		zend_internal_function *function = &zend_flf_functions[index]->internal_function;
		const zend_frameless_function_info *original = function->frameless_function_infos;
		int count = 0;

		while (original[count].handler && original[count].handler == zend_flf_handlers[index + count]) {
			count++;
		}
		if (!count || original[count].handler || index + count > WRAPPER_COUNT) {
			return;
		}
		function->frameless_function_infos = copy;
		for (; original->handler; original++, index++) {
			originals[index] = (zend_frameless_function_3) original->handler;
			zend_flf_handlers[index] = (void *) wrappers[index];
			*copy++ = (zend_frameless_function_info){zend_flf_handlers[index], original->num_args};
		}
		*copy++ = (zend_frameless_function_info){0};
	}
}

#else

void frameless_install(void)
{
}

#endif
