#include "ext/session/emergency.h"

#include "ext/config/globals.h"
#include "ext/zend/guard.h"
#include "ext/hooks/built_ins.h"
#include "ext/session/recording.h"
#include "ext/zend/signal_handler.h"
#include "ext/session/snapshot.h"
#include "ext/zend/unshare.h"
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
static bool owns_signals;
static bool armed;
static volatile uint64_t first_signal_ns;
static struct sigaction patient_actions[FATAL_SIGNAL_COUNT];

static void (*next_on_timeout)(int seconds);

static void on_first_signal(int number);

static void replace_handlers(void (*old_handler)(int), void (*new_handler)(int))
{
	struct sigaction action = {.sa_handler = new_handler};
	sigset_t mask;

	/* zend_sigaction() unblocks the signal, which the program may have blocked. */
	pthread_sigmask(SIG_BLOCK, NULL, &mask);
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		int number = fatal_signals[i].number;

		if (signal_handler_of(number) == old_handler && !sigismember(&mask, number)) {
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

static void write_and_die(int number)
{
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		if (fatal_signals[i].number == number) {
			recording_write_now(ending_of(ENDED_BY_SIGNAL, fatal_signals[i].name));
		}
	}
	signal_die_of(number);

	/* Process 1 lives on, and may be signalled again. */
	for (size_t i = 0; i < FATAL_SIGNAL_COUNT; i++) {
		if (signal_handler_of(fatal_signals[i].number) == on_first_signal) {
			sigaction(fatal_signals[i].number, &patient_actions[i], NULL);
		}
	}
}

static void on_first_signal(int number)
{
	struct sigaction impatient = {.sa_handler = on_second_signal, .sa_flags = SA_RESTART};
	int saved_errno = errno;

	if (!pthread_equal(pthread_self(), php_thread)) {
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

static bool on_php_thread(void)
{
	return pthread_equal(pthread_self(), php_thread);
}

void rescue_arm(void)
{
	if (owns_signals && on_php_thread()) {
		armed = true;
		replace_handlers(SIG_DFL, on_first_signal);
	}
}

/* Whoever sends the signal cannot know whether a recording is under way. */
void rescue_listen_for_snapshots(void)
{
	if (owns_signals && on_php_thread() && settings_mode_records() && !php_during_module_startup()) {
		snapshot_listen();
	}
}

void rescue_request_end(void)
{
	if (on_php_thread() && armed) {
		armed = false;
		replace_handlers(on_first_signal, SIG_DFL);
	}
}

static void write_at_time_limit(int unused)
{
	recording_write_now(ending_of(ENDED_BY_TIME_LIMIT, ""));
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
	recording_write_now(ending_of(ENDED_BY_C_EXIT, ""));
}

static void on_exit_call(void)
{
	if (on_php_thread()) {
		guard_run_from_handler(write_at_exit, 0);
	}
}

/* Does little, because most forks go straight on to exec(). */
static void in_forked_child(void)
{
	if (on_php_thread()) {
		guard_forget_other_thread();
		snapshot_forget_thread();
	}
	recording_note_fork();
}

/* The new program would inherit the blocked snapshot signal. */
static void start_program(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread()) {
		snapshot_unblock();
	}
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	rescue_listen_for_snapshots();
}

static void fork_then_listen(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	rescue_listen_for_snapshots();
}

static void unshare_alone(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread() && unshare_needs_one_thread(execute_data)) {
		snapshot_end_thread();
	}
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	rescue_listen_for_snapshots();
}

static void write_then_exec(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (on_php_thread()) {
		guard_enter();
		recording_write_now(ending_of(ENDED_BY_EXEC, ""));
		guard_leave();
	}
	start_program(original, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* A handler often cleans up, restores the default and raises the signal again. */
static void change_signals(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (armed) {
		rescue_arm();
	}
	rescue_listen_for_snapshots();
}

static void watch_process(void)
{
	pthread_atfork(NULL, NULL, in_forked_child);
	(void) atexit(on_exit_call);
}

void rescue_startup(void)
{
	/* Where libraries are never unloaded, as with musl, Apache's restarts would add the handlers again. */
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	static const char *const program_starters[] = {
		"exec", "mail", "passthru", "popen", "proc_open", "shell_exec", "system"};

	php_thread = pthread_self();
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
	interpose("pcntl_fork", fork_then_listen);
	interpose("pcntl_unshare", unshare_alone);
	interpose("pcntl_signal", change_signals);
	interpose("pcntl_sigprocmask", change_signals);
	for (size_t i = 0; i < sizeof(program_starters) / sizeof(*program_starters); i++) {
		interpose(program_starters[i], start_program);
	}
	pthread_once(&once, watch_process);
}

void rescue_shutdown(void)
{
	snapshot_stop();
	zend_on_timeout = next_on_timeout;
}
