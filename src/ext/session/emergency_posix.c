#include "ext/session/emergency.h"

#include "ext/config/globals.h"
#include "ext/hooks/built_ins.h"
#include "ext/hooks/ending.h"
#include "ext/hooks/forks.h"
#include "ext/hooks/interrupts.h"
#include "ext/session/crash.h"
#include "ext/session/partial/checkpoints.h"
#include "ext/session/partial/writes.h"
#include "ext/session/recorder.h"
#include "ext/session/snapshot.h"
#include "ext/zend/guard.h"
#include "os/clock.h"
#include "os/signals.h"

#include <pthread.h>

/* timeout(1) signals its child and then the process group, and sudo passes on a Ctrl-C that the terminal has
 * sent already. Such an echo is not a second signal. */
#define ECHO_NS 100000000

static const struct {
	int number;
	const char *name;
} fatal_signals[] = {{SIGINT, "SIGINT"}, {SIGTERM, "SIGTERM"}, {SIGHUP, "SIGHUP"}};

#define FATAL_SIGNAL_COUNT (sizeof(fatal_signals) / sizeof(*fatal_signals))

static pthread_t php_thread;
static recording *reachable;
static bool owns_signals;
static bool armed;
static volatile uint64_t first_signal_ns;
static struct sigaction patient_actions[FATAL_SIGNAL_COUNT];

static void (*next_on_timeout)(int seconds);

static void on_first_signal(int number);

static bool on_php_thread(void)
{
	return pthread_equal(pthread_self(), php_thread);
}

static void replace_handlers(void (*old_handler)(int), void (*new_handler)(int))
{
	struct sigaction action = {.sa_handler = new_handler};

	/* zend_sigaction() unblocks the signal, which the program may have blocked. */
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		int number = fatal_signals[i].number;

		if (signal_handler_of(number) == old_handler && !signal_is_blocked(number)) {
			zend_sigaction(number, &action, NULL);
		}
	}
}

static void on_second_signal(int number)
{
	if (clock_monotonic_ns() - first_signal_ns >= ECHO_NS) {
		signal_die_of(number);
	}
}

static void await_first_signal_again(void)
{
	for (size_t i = 0; first_signal_ns && i < FATAL_SIGNAL_COUNT; i++) {
		if (signal_handler_of(fatal_signals[i].number) == on_first_signal) {
			sigaction(fatal_signals[i].number, &patient_actions[i], NULL);
		}
	}
	first_signal_ns = 0;
}

static void write_and_die(int number)
{
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		if (fatal_signals[i].number == number) {
			recording_write_now(reachable, ending_of(ENDED_BY_SIGNAL, fatal_signals[i].name));
		}
	}
	signal_die_of(number);

	/* Process 1 lives on, and may be signalled again. */
	await_first_signal_again();
}

static void on_first_signal(int number)
{
	struct sigaction impatient = {.sa_handler = on_second_signal, .sa_flags = SA_RESTART};
	int saved_errno = errno;

	if (!on_php_thread()) {
		pthread_kill(php_thread, number);
		return;
	}
	first_signal_ns = clock_monotonic_ns();
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		if (signal_handler_of(fatal_signals[i].number) == on_first_signal) {
			sigaction(fatal_signals[i].number, &impatient, &patient_actions[i]);
			signal_set_blocked(fatal_signals[i].number, false);
		}
	}
	guard_run_from_handler(write_and_die, number);
	errno = saved_errno;
}

static void arm_again(void)
{
	if (armed) {
		emergency_arm();
	}
}

void emergency_arm(void)
{
	/* A server's master would keep the thread that the preload script's recording starts. */
	if (on_php_thread() && !php_during_module_startup()) {
		checkpoints_keep(reachable);
	}
	if (owns_signals && on_php_thread()) {
		armed = true;
		crash_arm(reachable);
		replace_handlers(SIG_DFL, on_first_signal);
		/* All signals are blocked meanwhile. */
		if (interrupts_in_dispatch()) {
			interrupts_after_dispatch(AFTER_DISPATCH_FATAL_SIGNALS, arm_again);
		}
	}
}

/* Whoever sends the signal cannot know whether a recording is under way. */
static void listen_for_snapshots(void)
{
	if (owns_signals && on_php_thread() && settings_mode_records() && !php_during_module_startup()) {
		snapshot_listen(reachable);
	}
}

void emergency_request_start(void)
{
	listen_for_snapshots();
}

void emergency_request_end(void)
{
	if (on_php_thread() && armed) {
		armed = false;
		replace_handlers(on_first_signal, SIG_DFL);
	}
}

static void write_at_time_limit(int unused)
{
	recording_write_now(reachable, ending_of(ENDED_BY_TIME_LIMIT, ""));
	/* The request is ending, and a checkpoint would hide the cause. */
	reachable->checkpoint_ns = 0;
}

/* In the engine's signal handler. If the script is stuck in a built-in, the engine will soon call _exit(). If
 * not, the usual end of the request replaces this file. */
static void on_timeout(int seconds)
{
	int saved_errno = errno;

	next_on_timeout(seconds);
	if (EG(hard_timeout) > 0 && on_php_thread()) {
		guard_run_from_handler(write_at_time_limit, 0);
	}
	errno = saved_errno;
}

static void write_at_exit(int unused)
{
	recording_write_now(reachable, ending_of(ENDED_BY_C_EXIT, ""));
}

static void on_exit_call(void)
{
	if (on_php_thread()) {
		guard_run_from_handler(write_at_exit, 0);
	}
}

/* Without the guard, a child could inherit tables that a thread of ours was changing. */
static void before_fork(void)
{
	if (on_php_thread()) {
		partial_hold_writes();
		guard_enter();
	}
}

static void in_forking_parent(void)
{
	if (on_php_thread()) {
		guard_leave();
		partial_allow_writes();
	}
}

static void in_forked_child(void)
{
	recorder_note_fork();
	if (on_php_thread()) {
		await_first_signal_again();
		snapshot_forget_thread();
		guard_leave();
		partial_allow_writes();
	}
}

static void end_threads(void)
{
	if (on_php_thread()) {
		snapshot_end_thread();
		checkpoints_end_thread();
	}
}

static void restore_threads(void)
{
	listen_for_snapshots();
	if (on_php_thread()) {
		checkpoints_restore_thread();
	}
}

/* The new program would inherit the blocked snapshot signal. */
static void start_program(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread()) {
		snapshot_unblock();
	}
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	listen_for_snapshots();
}

static void write_then_exec(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread()) {
		guard_enter();
		recording_write_now(reachable, ending_of(ENDED_BY_EXEC, ""));
		guard_leave();
	}
	start_program(original, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* A handler often cleans up, restores the default and raises the signal again. */
static void follow_signal_change(void)
{
	arm_again();
	listen_for_snapshots();
	if (on_php_thread()) {
		crash_follow_change();
	}
}

static void change_handler(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	follow_signal_change();
}

/* The program must neither see our block of the snapshot signal, nor restore it later. */
static void change_mask(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread()) {
		snapshot_unblock();
	}
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (on_php_thread()) {
		snapshot_note_mask();
	}
	follow_signal_change();
}

static void watch_exit(void)
{
	(void) atexit(on_exit_call);
}

void emergency_startup(void)
{
	/* Where libraries are never unloaded, as with musl, Apache's restarts would add the handler again. */
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	static const char *const program_starters[] = {"exec", "imap_mail", "mail", "mb_send_mail", "passthru",
		"popen", "proc_open", "shell_exec", "system"};
	static fork_listener listener = {
		.before = before_fork,
		.in_parent = in_forking_parent,
		.in_child = in_forked_child,
		.after_pcntl_fork = listen_for_snapshots,
		.end_thread = end_threads,
		.restore_thread = restore_threads,
	};

	php_thread = pthread_self();
	reachable = recorder_current();
	/* Elsewhere, signals belong to the server that embeds PHP. */
	owns_signals = strcmp(sapi_module.name, "cli") == 0 || strcmp(sapi_module.name, "fpm-fcgi") == 0;
	guard_enroll();

	next_on_timeout = zend_on_timeout;
#ifndef ZTS
	zend_on_timeout = on_timeout;
#else
	(void) on_timeout;
#endif
	interpose("pcntl_exec", write_then_exec);
	interpose("pcntl_signal", change_handler);
	interpose("pcntl_sigprocmask", change_mask);
	for (size_t i = 0; i < sizeof(program_starters) / sizeof(*program_starters); i++) {
		interpose(program_starters[i], start_program);
	}
	forks_listen(&listener);
	hooks_subscribe(&(subscription){.follows_dispatch = owns_signals});
	pthread_once(&once, watch_exit);
}

void emergency_shutdown(void)
{
	snapshot_stop();
	checkpoints_shutdown();
	crash_disarm();
	zend_on_timeout = next_on_timeout;
}
