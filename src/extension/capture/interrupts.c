#include "extension/capture/interrupts.h"

/* In opcache.jit's digits, CRTO. */
#define JIT_FUNCTION_MODE 1205
#define JIT_REGISTERS 100
#define JIT_TRIGGER 10
#define JIT_GLOBAL_REGISTERS 2
#define JIT_TRIGGER_TRACING 5

static void (*our_listener)(zend_execute_data *frame);
static void (*next_listener)(zend_execute_data *frame);
static ZEND_INI_MH((*update_jit));

static void on_interrupt(zend_execute_data *frame)
{
	our_listener(frame);
	if (next_listener) {
		next_listener(frame);
	}
}

/* The function JIT loses the variables that it keeps in registers across a loop when that loop is
 * interrupted, and the program goes on with wrong values. So it gets to keep them only within a block. */
static ZEND_INI_MH(update_jit_safely)
{
	zend_long mode = !new_value                                ? 0
		: zend_string_equals_literal_ci(new_value, "function") ? JIT_FUNCTION_MODE
															   : ZEND_STRTOL(ZSTR_VAL(new_value), NULL, 10);
	zend_result result = update_jit(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);

	if (result == SUCCESS && mode / JIT_REGISTERS % 10 == JIT_GLOBAL_REGISTERS &&
		mode / JIT_TRIGGER % 10 != JIT_TRIGGER_TRACING) {
		char digits[MAX_LENGTH_OF_LONG + 1];
		const char *number = zend_print_long_to_buf(digits + MAX_LENGTH_OF_LONG, mode - JIT_REGISTERS);
		zend_string *safer = zend_string_init(number, strlen(number), true);

		result = update_jit(entry, safer, mh_arg1, mh_arg2, mh_arg3, stage);
		zend_string_release(safer);
	}
	return result;
}

void interrupts_listen(void (*listener)(zend_execute_data *frame))
{
	zend_ini_entry *jit = zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("opcache.jit"));

	our_listener = listener;
	next_listener = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
	if (jit && jit->on_modify && jit->value) {
		update_jit = jit->on_modify;
		jit->on_modify = update_jit_safely;
		jit->on_modify(jit, jit->value, jit->mh_arg1, jit->mh_arg2, jit->mh_arg3, ZEND_INI_STAGE_STARTUP);
	}
}
