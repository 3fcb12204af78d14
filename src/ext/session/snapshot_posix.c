#include "ext/session/snapshot.h"

#include "ext/config/globals.h"
#include "ext/zend/guard.h"
#include "ext/config/log.h"
#include "ext/session/recording.h"
#include "ext/zend/signal_handler.h"
#include "os/process.h"
#include "os/signals.h"
#include "os/thread.h"

static helper_thread listener;
/* The process that the thread runs in, or 0. */
static uint32_t listening_pid;
static int awaited_signal;
static zend_atomic_bool stopping;

static void write_snapshot(int unused)
{
	recording_write_snapshot();
}

static void listen_for_signal(void *unused)
{
	sigset_t awaited;
	int number;

	sigemptyset(&awaited);
	sigaddset(&awaited, awaited_signal);
	while (sigwait(&awaited, &number) == 0 && !zend_atomic_bool_load_ex(&stopping)) {
		guard_run_from_thread(write_snapshot, number);
	}
}

static void pass_on(int number)
{
	if (listening_pid == process_id()) {
		pthread_kill(listener.handle, number);
	}
}

void snapshot_listen(void)
{
	int number = SETTING(snapshot_signal);

	if (!number) {
		return;
	}
	if (signal_handler_of(number) == SIG_DFL) {
		zend_sigaction(number, &(struct sigaction){.sa_handler = pass_on, .sa_flags = SA_RESTART}, NULL);
	} else if (signal_handler_of(number) != pass_on) {
		snapshot_stop();
		return;
	}
	if (listening_pid != process_id()) {
		awaited_signal = number;
		zend_atomic_bool_store_ex(&stopping, false);

		int error = helper_thread_start(&listener, listen_for_signal, NULL);
		if (error) {
			log_problem("profiler.snapshot_signal will not work: cannot start a thread: %s", strerror(error));
			return;
		}
		listening_pid = process_id();
	}
	signal_set_blocked(awaited_signal, true);
}

void snapshot_end_thread(void)
{
	if (listening_pid == process_id()) {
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
	if (listening_pid) {
		signal_set_blocked(awaited_signal, false);
	}
}

void snapshot_forget_thread(void)
{
	snapshot_unblock();
	listening_pid = 0;
}
