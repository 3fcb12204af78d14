#include "ext/hooks/interrupts.h"

#include "ext/hooks/built_ins.h"
#include "ext/hooks/hooks.h"
#include "ext/zend/jit.h"

#include "php_ticks.h"

/* How pcntl's globals begin. It installs no header. */
typedef struct pcntl_globals_start {
	HashTable handlers;
	/* An int before 8.5. */
	bool is_dispatching;
} pcntl_globals_start;

static const zend_module_entry *pcntl;
static void (*next_listener)(zend_execute_data *frame);
static bool raises_interrupts;
static void (*own_listener)(void);

ZEND_TLS bool signals_are_async;
ZEND_TLS bool follows_ticks;
ZEND_TLS void (*volatile work_at_interrupt)(void);
ZEND_TLS void (*volatile work_after_dispatch[AFTER_DISPATCH_COUNT])(void);

static void run_once(void (*volatile *waiting)(void))
{
	void (*work)(void) = *waiting;

	if (work) {
		*waiting = NULL;
		work();
	}
}

void interrupts_defer(void (*work)(void))
{
	work_at_interrupt = work;
	zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
}

void interrupts_listen(void (*listener)(void))
{
	own_listener = listener;
}

/* Outside a script, pcntl's flag may be left from a bailout, or pcntl be gone. */
bool interrupts_in_dispatch(void)
{
	return pcntl && EG(current_execute_data) &&
		((pcntl_globals_start *) compat_module_globals(pcntl))->is_dispatching;
}

/* pcntl dispatches in three places: at an interrupt, at a tick of declare(ticks), and when it is asked to. */
static void after_dispatch(void)
{
	for (int i = 0; i < AFTER_DISPATCH_COUNT; i++) {
		if (work_after_dispatch[i] && !interrupts_in_dispatch()) {
			run_once(&work_after_dispatch[i]);
		}
	}
}

static void on_tick(int count, void *unused)
{
	after_dispatch();
}

static void around_dispatch(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	after_dispatch();
}

void interrupts_after_dispatch(dispatch_waiter waiter, void (*work)(void))
{
	work_after_dispatch[waiter] = work;
	/* Only now is it sure to come after pcntl's. */
	if (!follows_ticks) {
		follows_ticks = true;
		php_add_tick_function(on_tick, NULL);
	}
}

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
	run_once(&work_at_interrupt);
	if (own_listener) {
		own_listener();
	}
	if (subscriber->on_interrupt) {
		subscriber->on_interrupt(frame);
	}
	if (pcntl && raises_interrupts && !signals_are_async) {
		pass_on_without_pcntl(frame);
	} else if (next_listener) {
		next_listener(frame);
	}
	after_dispatch();
}

void interrupts_request_start(void)
{
	signals_are_async = follows_ticks = false;
}

void interrupts_install(bool raises)
{
	raises_interrupts = raises;
	next_listener = zend_interrupt_function;
	pcntl = next_listener ? zend_hash_str_find_ptr(&module_registry, ZEND_STRL("pcntl")) : NULL;
	if (raises || pcntl) {
		zend_interrupt_function = on_interrupt;
	}
	interpose("pcntl_signal_dispatch", around_dispatch);
	if (raises) {
		interpose("pcntl_async_signals", note_async_signals);
		jit_expect_interrupts();
	}
}
