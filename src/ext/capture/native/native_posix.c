/* profiler.mode=native: runs each PHP function through a stub of its own, so that perf and Callgrind, which
 * see only machine code, can tell them apart. */
#include "ext/capture/mode.h"
#include "ext/capture/native/stub_table.h"
#include "ext/hooks/forks.h"
#include "ext/naming/details/details.h"
#include "ext/naming/functions.h"
#include "ext/zend/callgrind.h"
#include "ext/zend/frames.h"
#include "ext/zend/jit.h"

static cache_slots stub_slots;
static void (*next_execute)(zend_execute_data *frame);
static void (*next_execute_internal)(zend_execute_data *frame, zval *result);
static volatile sig_atomic_t forked;
ZEND_TLS bool toggle_is_mapped;

static void follow_fork(void)
{
	forked = false;
	stub_table_claim_map();
}

static stub_function find_stub(const zend_execute_data *frame)
{
	uint32_t function = functions_identify(frame, SYMBOL_NONE, 0);

	return function == SYMBOL_NONE ? NULL : stub_table_find(functions_symbols(), function);
}

static zend_never_inline stub_function name_function(const zend_execute_data *frame)
{
	if (!frame_is_call(frame) || functions_main() == SYMBOL_NONE) {
		return NULL;
	}
	if (!function_is_ours(frame->func)) {
		return find_stub(frame);
	}
	/* Its stub is never used, but its line in the map tells php-profiler that the program marks regions. */
	if (!toggle_is_mapped &&
		zend_string_equals_literal(frame->func->common.function_name, "callgrind_toggle")) {
		toggle_is_mapped = find_stub(frame) != NULL;
	}
	return NULL;
}

static zend_always_inline stub_function stub_of(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;

	if (UNEXPECTED(forked)) {
		follow_fork();
	}
	if ((function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) || !RUN_TIME_CACHE(&function->common) ||
		!function_cache_lasts_the_request(function)) {
		return name_function(frame);
	}

	void **slot = cache_slot_of(function, stub_slots);
	if (EXPECTED(*slot)) {
		return (stub_function) *slot;
	}

	stub_function stub = name_function(frame);
	*slot = details_apply_to(function) ? NULL : (void *) stub;
	return stub;
}

/* php-profiler has Callgrind skip the functions whose names begin like this. */
static void profiler_native_enter(zend_execute_data *frame, zval *result)
{
	stub_function stub = stub_of(frame);

	if (ZEND_USER_CODE(frame->func->type)) {
		if (stub) {
			stub(frame, NULL, (void (*)(void)) next_execute);
		} else {
			next_execute(frame);
		}
		return;
	}

	zif_handler handler =
		next_execute_internal ? (zif_handler) next_execute_internal : frame->func->internal_function.handler;
	if (stub) {
		stub(frame, result, (void (*)(void)) handler);
	} else {
		handler(frame, result);
	}
}

/* Callgrind forgets a fiber's calls when it suspends, and afterwards charges whichever stub was last returned
 * through. So in a fiber, each call goes through its caller's twin stub, and the return names the caller
 * again. */
static void profiler_native_dispatch(zend_execute_data *frame, zval *result)
{
	const zend_execute_data *caller =
		UNEXPECTED(EG(active_fiber)) && callgrind_is_running() ? frame->prev_execute_data : NULL;

	while (caller && !frame_is_on_path(caller)) {
		caller = caller->prev_execute_data;
	}

	stub_function stub = caller && frame_is_call(caller) ? stub_of(caller) : NULL;
	if (stub) {
		stub_twin(stub)(frame, result, (void (*)(void)) profiler_native_enter);
	} else {
		profiler_native_enter(frame, result);
	}
}

static void profiler_native_execute(zend_execute_data *frame)
{
	profiler_native_dispatch(frame, NULL);
}

/* Exported names survive in a stripped library. They are aliases because a call of an exported function
 * passes through the linkage table, which Callgrind would show between every caller and its callee. */
#if STUBS_SUPPORTED
#define EXPORT_ALIAS(name) ZEND_DLEXPORT __typeof__(name) name##_alias __attribute__((alias(#name)))
EXPORT_ALIAS(profiler_native_enter);
EXPORT_ALIAS(profiler_native_dispatch);
EXPORT_ALIAS(profiler_native_execute);
#endif

/* The map is written later, because most forks go straight on to exec(). */
static void in_forked_child(void)
{
	stub_table_unlock();
	forked = true;
	callgrind_zero_counts();
}

static void native_startup(void)
{
	static fork_listener listener = {
		.before = stub_table_lock,
		.in_parent = stub_table_unlock,
		.in_child = in_forked_child,
		.after_pcntl_fork = follow_fork,
	};

	stub_slots = compat_reserve_cache_slots("profiler");
	toggle_is_mapped = false;
	stub_table_startup();
	forks_listen(&listener);

	next_execute = zend_execute_ex;
	next_execute_internal = zend_execute_internal;
	zend_execute_ex = profiler_native_execute;
	zend_execute_internal = profiler_native_dispatch;
}

static void native_shutdown(void)
{
	zend_execute_ex = next_execute;
	zend_execute_internal = next_execute_internal;
	stub_table_shutdown();
}

const capture_mode native_mode = {
	.startup = native_startup,
	/* The JIT would switch itself off too, but with a warning in the program's output. */
	.late_startup = jit_switch_off,
	.shutdown = native_shutdown,
	.request_start = follow_fork,
	.request_end = follow_fork,
};
