/* How a capture mode hears of what the engine does.
 *
 * Each of the engine's hooks has one owner in this folder, and is installed only if some mode has subscribed
 * to it. Several modes may subscribe. A thread's events go to the one that its recording has selected. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

typedef struct call_handlers {
	zend_observer_fcall_handlers user;
	zend_observer_fcall_handlers internal;
	/* Takes the place of either begin handler for the functions that has_details() picks. */
	zend_observer_fcall_begin_handler begin_with_detail;
	bool (*has_details)(const zend_function *function);
	/* The same for the end handler of the built-ins that is_notable() picks. */
	zend_observer_fcall_end_handler end_notable;
	bool (*is_notable)(const zend_function *function);
} call_handlers;

/* Any member may be left out. */
typedef struct subscription {
	/* These two are too hot to be passed on. The engine calls them itself, even while their mode is not
	 * selected, and each can have one subscriber. For `calls`, see observer.h. */
	call_handlers calls;
	zend_observer_fcall_end_handler on_call_end;

	/* These two are heard whatever is selected. Of the first, begin handlers run before those of later
	 * subscribers, and end handlers after. The second comes before on_fiber_switch. */
	zend_observer_fcall_init choose_few_calls;
	zend_observer_fiber_switch_handler on_any_fiber_switch;

	void (*on_fiber_switch)(zend_fiber_context *from, zend_fiber_context *to);
	/* Before the bailout, while the stack still stands. */
	void (*on_fatal_error)(int type, const zend_string *message);
	/* Around SYMBOL_GC and SYMBOL_COMPILE. The second is called if the first has returned true. */
	bool (*enter_engine_work)(symbol_kind work);
	void (*leave_engine_work)(symbol_kind work);

	/* Others raise interrupts too. */
	void (*on_interrupt)(zend_execute_data *frame);
	/* While an interrupt is pending: gets NULL before a frameless call, and the function after it. */
	void (*on_frameless_call)(const zend_function *returned);
	/* While an interrupt is pending: a built-in with a detail is about to return, which is the last moment at
	 * which its arguments can be read. */
	void (*on_detailed_return)(void);

	/* Whether it, or its recording, uses interrupts_defer(), interrupts_after_dispatch() or heap.h. */
	bool defers_work;
	bool follows_dispatch;
	bool hooks_heap;
} subscription;

/* The selected one. Never NULL. */
extern ZEND_EXT_TLS const subscription *subscriber;

/* In MINIT, in this order. */
void hooks_startup(void);
void hooks_subscribe(const subscription *added);

/* After all extensions have started. */
void hooks_late_startup(void);
void hooks_request_start(void);

/* NULL for none. */
void hooks_select(const subscription *selected);

/* For hooks.c, which installs the owners that have no header. */
void engine_work_install(void);
void frameless_install(void);
