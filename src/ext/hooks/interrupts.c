#include "ext/hooks/interrupts.h"

#include "ext/hooks/built_ins.h"

/* In opcache.jit's digits, CRTO. */
#define JIT_FUNCTION_MODE 1205
#define JIT_REGISTERS 100
#define JIT_TRIGGER 10
#define JIT_GLOBAL_REGISTERS 2
#define JIT_TRIGGER_TRACING 5

static void (*our_listener)(zend_execute_data *frame);
static void (*next_listener)(zend_execute_data *frame);
static ZEND_INI_MH((*update_jit));

/* How pcntl's globals begin. It installs no header. */
typedef struct pcntl_globals_start {
	HashTable handlers;
	/* An int before 8.5. */
	bool is_dispatching;
} pcntl_globals_start;

static const zend_module_entry *pcntl;

ZEND_TLS bool signals_are_async;

static void note_async_signals(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (!EG(exception) && ZEND_NUM_ARGS() && Z_TYPE_P(ZEND_CALL_ARG(execute_data, 1)) != IS_NULL) {
		signals_are_async = zend_is_true(ZEND_CALL_ARG(execute_data, 1));
	}
}

/* pcntl runs the program's signal handlers at any interrupt, and relies on there being none unless signals
 * are async. Other listeners lie on both sides of it in the chain, so it cannot be passed over. It does
 * nothing if it takes itself to be dispatching already. */
static void pass_on_without_pcntl(zend_execute_data *frame)
{
	pcntl_globals_start *globals = compat_module_globals(pcntl);
	bool was_dispatching = globals->is_dispatching;

	globals->is_dispatching = true;
	zend_try
	{
		next_listener(frame);
	}
	zend_catch
	{
		globals->is_dispatching = was_dispatching;
		zend_bailout();
	}
	zend_end_try();
	globals->is_dispatching = was_dispatching;
}

static void on_interrupt(zend_execute_data *frame)
{
	our_listener(frame);
	if (pcntl && !signals_are_async) {
		pass_on_without_pcntl(frame);
	} else if (next_listener) {
		next_listener(frame);
	}
}

void interrupts_request_start(void)
{
	signals_are_async = false;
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
	pcntl = next_listener ? zend_hash_str_find_ptr(&module_registry, ZEND_STRL("pcntl")) : NULL;
	interpose("pcntl_async_signals", note_async_signals);
	if (jit && jit->on_modify && jit->value) {
		update_jit = jit->on_modify;
		jit->on_modify = update_jit_safely;
		jit->on_modify(jit, jit->value, jit->mh_arg1, jit->mh_arg2, jit->mh_arg3, ZEND_INI_STAGE_STARTUP);
	}
}
