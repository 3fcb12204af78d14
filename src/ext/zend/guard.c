#include "ext/zend/guard.h"

#include "ext/zend/compat.h"
#include "os/clock.h"
#include "os/process.h"

#define WAIT_US 200
#define MOST_WAITS_TO_BREAK_IN 2500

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
static volatile sig_atomic_t is_waiting;
static uint64_t waited_ns;
static sig_atomic_t depth_before_break_in;
static bool is_taken_by_break_in;

static bool try_take(void)
{
	return !zend_atomic_bool_exchange_ex(&taken, true);
}

static void take(void)
{
	while (!try_take()) {
		usleep(WAIT_US);
	}
}

static zend_never_inline void wait_and_take(void)
{
	is_waiting = true;

	uint64_t start_ns = clock_monotonic_ns();
	take();
	is_waiting = false;
	waited_ns += clock_monotonic_ns() - start_ns;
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
	if (enrolled && depth++ == 0 && is_shared && UNEXPECTED(!try_take())) {
		wait_and_take();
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

guard_entry guard_break_in(void)
{
	depth_before_break_in = depth;
	is_taken_by_break_in = is_shared && try_take();
	for (int waits = 0; is_shared && !is_taken_by_break_in && (!depth || is_waiting); waits++) {
		if (waits == MOST_WAITS_TO_BREAK_IN) {
			return GUARD_BUSY;
		}
		usleep(WAIT_US);
		is_taken_by_break_in = try_take();
	}
	depth++;
	in_handler = true;
	return depth_before_break_in ? GUARD_WAS_HELD : GUARD_WAS_FREE;
}

void guard_break_out(guard_entry entry)
{
	if (entry != GUARD_BUSY) {
		in_handler = false;
		depth = depth_before_break_in;
	}
	if (is_taken_by_break_in) {
		zend_atomic_bool_store_ex(&taken, false);
	}
}

uint64_t guard_take_waited_ns(void)
{
	uint64_t ns = enrolled ? waited_ns : 0;

	if (ns) {
		waited_ns = 0;
	}
	return ns;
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
