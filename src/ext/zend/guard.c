#include "ext/zend/guard.h"

#include "ext/zend/compat.h"
#include "os/process.h"

#define WAIT_US 200

/* Set while any thread holds the guard, once `is_shared`. A web request enters it thousands of times. */
static zend_atomic_bool taken;

ZEND_TLS bool enrolled;

/* These belong to the enrolled thread and its signal handlers. */
static volatile sig_atomic_t is_shared;
static volatile sig_atomic_t depth;
static volatile sig_atomic_t in_handler;
static volatile sig_atomic_t deferred_signal;
static volatile guarded_work deferred_work;
/* A fork holds the guard, so its child may inherit work that was meant for the parent. */
static volatile uint32_t deferring_pid;

static void take(void)
{
	while (zend_atomic_bool_exchange_ex(&taken, true)) {
		usleep(WAIT_US);
	}
}

void guard_enroll(void)
{
	enrolled = true;
}

bool guard_is_enrolled(void)
{
	return enrolled;
}

void guard_share(void)
{
	if (!is_shared) {
		zend_atomic_bool_store_ex(&taken, depth != 0);
		is_shared = true;
	}
}

void guard_enter(void)
{
	if (enrolled && depth++ == 0 && is_shared) {
		take();
	}
}

void guard_leave(void)
{
	if (!enrolled) {
		return;
	}
	if (depth == 1 && is_shared) {
		zend_atomic_bool_store_ex(&taken, false);
	}
	if (--depth == 0 && UNEXPECTED(deferred_work)) {
		guarded_work work = deferred_work;

		deferred_work = NULL;
		if (deferring_pid == process_id()) {
			guard_run_from_handler(work, deferred_signal);
		}
	}
}

void guard_run_from_handler(guarded_work work, int signal_number)
{
	if (depth) {
		if (!deferred_work || !deferred_signal || deferring_pid != process_id()) {
			deferring_pid = process_id();
			deferred_signal = signal_number;
			deferred_work = work;
		}
		return;
	}
	guard_enter();
	in_handler = true;
	work(signal_number);
	in_handler = false;
	guard_leave();
}

bool guard_is_in_handler(void)
{
	return enrolled && in_handler;
}

void guard_take_from_thread(void)
{
	take();
}

void guard_release_from_thread(void)
{
	zend_atomic_bool_store_ex(&taken, false);
}
