#include "ext/session/snapshot.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/hooks/interrupts.h"
#include "ext/session/partial/writes.h"
#include "ext/zend/guard.h"
#include "os/process.h"
#include "os/signals.h"
#include "os/thread.h"

static helper_thread listener;
/* The process that the thread runs in, or 0. */
static uint64_t listening_process;
static int awaited_signal;
static recording *reachable;
static zend_atomic_bool stopping;

/* Whose block of the signal PHP's thread has. pcntl blocks all while it dispatches, which is neither. */
static bool is_blocked_by_us;
static bool is_blocked_by_program;
/* The same for the mask that pcntl will restore. */
static bool in_dispatch;
static bool was_blocked_by_us;
/* The signal came while the program had it blocked, and the program has not taken it. */
static volatile sig_atomic_t is_owed;

static void listen_for_signal(void *unused)
{
	sigset_t awaited;
	int number;

	sigemptyset(&awaited);
	sigaddset(&awaited, awaited_signal);
	while (sigwait(&awaited, &number) == 0 && !zend_atomic_bool_load_ex(&stopping)) {
		partial_write_snapshot(reachable);
	}
}

static void pass_on(int number)
{
	if (listening_process == process_identity()) {
		pthread_kill(listener.handle, number);
	} else if (is_blocked_by_program) {
		is_owed = true;
	}
}

static void leave_dispatch(void)
{
	in_dispatch = false;
	is_blocked_by_us = was_blocked_by_us;
	snapshot_unblock();
	snapshot_note_mask();
	snapshot_listen(reachable);
}

/* What a handler of the program's has us do to the mask must be done again when pcntl has restored it. */
static void notice_dispatch(void)
{
	if (awaited_signal && !in_dispatch && interrupts_in_dispatch()) {
		in_dispatch = true;
		was_blocked_by_us = is_blocked_by_us;
		is_blocked_by_us = false;
		interrupts_after_dispatch(AFTER_DISPATCH_SNAPSHOTS, leave_dispatch);
	}
}

static bool start_thread(void)
{
	zend_atomic_bool_store_ex(&stopping, false);
	guard_share();

	int error = helper_thread_start(&listener, listen_for_signal, NULL);
	if (error) {
		log_problem("profiler.snapshot_signal will not work: cannot start a thread: %s", strerror(error));
		return false;
	}
	listening_process = process_identity();
	return true;
}

void snapshot_listen(recording *source)
{
	int number = SETTING(snapshot_signal);

	if (!number) {
		return;
	}
	if (listening_process != process_identity()) {
		awaited_signal = number;
		reachable = source;
	}
	notice_dispatch();
	is_blocked_by_program &= signal_is_blocked(number);
	if (is_blocked_by_program) {
		snapshot_end_thread();
		return;
	}
	if (signal_handler_of(number) == SIG_DFL) {
		zend_sigaction(number, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART}, NULL);
	} else if (signal_handler_of(number) != pass_on) {
		snapshot_stop();
		return;
	}
	if (listening_process != process_identity() && !start_thread()) {
		return;
	}
	if (!signal_is_blocked(awaited_signal)) {
		signal_set_blocked(awaited_signal, true);
		is_blocked_by_us = true;
	}
	if (is_owed) {
		is_owed = false;
		pass_on(awaited_signal);
	}
}

void snapshot_note_mask(void)
{
	is_blocked_by_program = awaited_signal && signal_is_blocked(awaited_signal);
}

void snapshot_end_thread(void)
{
	if (listening_process == process_identity()) {
		zend_atomic_bool_store_ex(&stopping, true);
		pthread_kill(listener.handle, awaited_signal);
		helper_thread_join(&listener);
	}
	snapshot_forget_thread();
}

void snapshot_stop(void)
{
	snapshot_end_thread();
	if (awaited_signal && signal_handler_of(awaited_signal) == pass_on) {
		zend_sigaction(awaited_signal, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
	}
}

void snapshot_unblock(void)
{
	notice_dispatch();
	if (is_blocked_by_us) {
		is_blocked_by_us = false;
		signal_set_blocked(awaited_signal, false);
	}
}

void snapshot_forget_thread(void)
{
	snapshot_unblock();
	listening_process = 0;
}
