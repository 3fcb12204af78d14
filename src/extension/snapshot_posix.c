#include "extension/snapshot.h"

#include "extension/globals.h"
#include "extension/guard.h"
#include "extension/log.h"
#include "extension/recording.h"
#include "os/process.h"
#include "os/signals.h"

static pthread_t listener;
/* The process that the thread runs in, or 0. */
static uint32_t listening_pid;
static int awaited_signal;
static zend_atomic_bool stopping;

static void write_snapshot(int unused)
{
	recording_write_snapshot();
}

static void *listen_for_signal(void *unused)
{
	sigset_t awaited;
	int number;

	sigemptyset(&awaited);
	sigaddset(&awaited, awaited_signal);
	while (sigwait(&awaited, &number) == 0 && !zend_atomic_bool_load_ex(&stopping)) {
		guard_run_from_thread(write_snapshot, number);
	}
	return NULL;
}

void snapshot_listen(void)
{
	struct sigaction action = {0};

	if (!SETTING(snapshot_signal)) {
		return;
	}
	zend_sigaction(SETTING(snapshot_signal), NULL, &action);
	if (action.sa_handler != SIG_DFL) {
		snapshot_stop();
		return;
	}
	if (listening_pid != process_id()) {
		awaited_signal = SETTING(snapshot_signal);
		zend_atomic_bool_store_ex(&stopping, false);

		int error = signal_proof_thread(&listener, listen_for_signal, NULL);
		if (error) {
			log_problem("profiler.snapshot_signal will not work: cannot start a thread: %s", strerror(error));
			return;
		}
		listening_pid = process_id();
	}
	signal_set_blocked(awaited_signal, true);
}

void snapshot_stop(void)
{
	if (listening_pid == process_id()) {
		zend_atomic_bool_store_ex(&stopping, true);
		pthread_kill(listener, awaited_signal);
		pthread_join(listener, NULL);
	}
	snapshot_forget_thread();
}

void snapshot_forget_thread(void)
{
	if (listening_pid) {
		listening_pid = 0;
		signal_set_blocked(awaited_signal, false);
	}
}
