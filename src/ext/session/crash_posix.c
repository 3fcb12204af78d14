/* The handler trusts nothing. It runs on a stack of its own, a further fault or a timer takes it out of any
 * step, and the file appears whole or not at all. */
#include "ext/session/crash.h"

#include "base/pages.h"
#include "ext/hooks/ending.h"
#include "ext/naming/stack_listing.h"
#include "ext/zend/guard.h"
#include "os/signals.h"

#include <pthread.h>
#include <setjmp.h>

/* PHP's own handlers, and so our other emergency writes, ask for this stack too. */
#define HANDLER_STACK_BYTES ((size_t) 512 * 1024)
#define MOST_SECONDS 3
#define MOST_FRAMES 16

static const struct {
	int number;
	const char *name;
} crash_signals[] = {
	{SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"}, {SIGABRT, "SIGABRT"}, {SIGILL, "SIGILL"}, {SIGFPE, "SIGFPE"}};

#define CRASH_SIGNAL_COUNT (sizeof(crash_signals) / sizeof(*crash_signals))

static pthread_t php_thread;
static recording *reachable;
static volatile sig_atomic_t is_armed;
static struct sigaction earlier_actions[CRASH_SIGNAL_COUNT];
static stack_t own_stack, earlier_stack;

static sigjmp_buf way_out;
static volatile sig_atomic_t in_step, is_out_of_time;
static const char *signal_name;

static void on_crash(int number, siginfo_t *info, void *context);

static void leave_step(void)
{
	if (in_step) {
		siglongjmp(way_out, 1);
	}
}

static void on_alarm(int number)
{
	if (!pthread_equal(pthread_self(), php_thread)) {
		pthread_kill(php_thread, number);
		return;
	}
	is_out_of_time = true;
	leave_step();
}

/* Ignoring the signal drops one that is pending, which was meant for the handler before. */
static void change_alarm_action(const struct sigaction *action, struct sigaction *earlier)
{
	sigaction(SIGALRM, &(struct sigaction){.sa_handler = SIG_IGN}, earlier);
	sigaction(SIGALRM, action, NULL);
}

static void attempt(void (*step)(void))
{
	sigset_t allowed, before;

	sigemptyset(&allowed);
	sigaddset(&allowed, SIGALRM);
	for (size_t i = 0; i < CRASH_SIGNAL_COUNT; i++) {
		sigaddset(&allowed, crash_signals[i].number);
	}
	if (!is_out_of_time && !sigsetjmp(way_out, true)) {
		in_step = true;
		pthread_sigmask(SIG_UNBLOCK, &allowed, &before);
		step();
		pthread_sigmask(SIG_SETMASK, &before, NULL);
	}
	in_step = false;
}

static void note_stack(void)
{
	char buffer[4096];
	text words = TEXT_IN(buffer);
	stack_listing frames;
	listed_frame frame;
	/* The recording's clock is running, so a deep stack is not walked to its end. */
	bool is_whole = stack_listing_make(&frames, EG(current_execute_data), MOST_FRAMES, 2 * MOST_FRAMES);

	for (size_t cursor = 0; stack_listing_next(&frames, &cursor, &frame);) {
		text_add(&words, words.length ? " < " : "");
		text_add(&words, frame.name);
		text_add(&words, frame.file[0] ? " at " : "");
		text_add(&words, frame.file);
		text_add(&words, frame.file[0] ? ":" : "");
		text_add(&words, frame.line);
	}
	if (words.length && !is_whole) {
		text_add(&words, " < frames that cannot be read");
	} else if (words.length && frames.left_out) {
		text_add(&words, " < and more");
	}
	if (words.length) {
		facts_set_text(&reachable->target.profile.facts, FACT_STACK, words.bytes);
	}
	stack_listing_free(&frames);
}

static void catch_up(void)
{
	recording_catch_up(reachable);
}

static void write_files(void)
{
	recording_write_as_it_is(reachable, ending_of(ENDED_BY_SIGNAL, signal_name));
	/* Another handler may yet save the process. */
	facts_remove(&reachable->target.profile.facts, (fact){.kind = FACT_STACK});
}

/* A stack overflow strikes the deepest call, which is often one of ours within the guard. It comes as a
 * function begins, and writers reach only what is complete, so only shortening rules a profile out. */
static void write_profile(void)
{
	guard_entry entry = guard_break_in();

	if (entry != GUARD_BUSY && reachable->state != RECORDING_CLOSED &&
		!reachable->target.profile.is_being_shortened) {
		struct sigaction earlier_action;

		is_out_of_time = false;

		unsigned earlier_seconds = alarm(MOST_SECONDS);
		change_alarm_action(
			&(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_ONSTACK}, &earlier_action);
		if (entry == GUARD_WAS_FREE) {
			attempt(catch_up);
		}
		attempt(note_stack);
		attempt(write_files);
		alarm(earlier_seconds);
		change_alarm_action(&earlier_action, NULL);
	}
	guard_break_out(entry);
}

static bool is_ours(const struct sigaction *action)
{
	return (action->sa_flags & SA_SIGINFO) && action->sa_sigaction == on_crash;
}

static void give_back_signals(void)
{
	struct sigaction present;

	is_armed = false;
	for (size_t i = 0; i < CRASH_SIGNAL_COUNT; i++) {
		if (sigaction(crash_signals[i].number, NULL, &present) == 0 && is_ours(&present)) {
			sigaction(crash_signals[i].number, &earlier_actions[i], NULL);
		}
	}
}

static void on_crash(int number, siginfo_t *info, void *context)
{
	int saved_errno = errno;
	size_t index = 0;

	while (crash_signals[index].number != number) {
		index++;
	}
	if (pthread_equal(pthread_self(), php_thread)) {
		leave_step();
		signal_name = crash_signals[index].name;
		write_profile();
	}
	give_back_signals();
	/* Also if a later handler has passed the signal on to us, which it would otherwise do for ever. */
	sigaction(number, &earlier_actions[index], NULL);
	signal_repeat_on_return(number, info);
	errno = saved_errno;
}

/* Another handler, such as a sanitizer's, comes after ours. */
static void take_signals(bool only_default)
{
	struct sigaction ours = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK}, present;

	sigfillset(&ours.sa_mask);
	for (size_t i = 0; i < CRASH_SIGNAL_COUNT; i++) {
		int number = crash_signals[i].number;

		if (sigaction(number, NULL, &present) == 0 && !is_ours(&present) && present.sa_handler != SIG_IGN &&
			signal_handler_of(number) != SIG_IGN && (!only_default || signal_handler_of(number) == SIG_DFL)) {
			earlier_actions[i] = present;
			sigaction(number, &ours, NULL);
		}
	}
}

static void take_stack(void)
{
	sigaltstack(NULL, &earlier_stack);
	if ((earlier_stack.ss_flags & SS_DISABLE) || earlier_stack.ss_size < HANDLER_STACK_BYTES) {
		own_stack = (stack_t){.ss_sp = pages_alloc(HANDLER_STACK_BYTES), .ss_size = HANDLER_STACK_BYTES};
	}
	if (own_stack.ss_sp) {
		sigaltstack(&own_stack, NULL);
	}
}

void crash_arm(recording *source)
{
	if (!is_armed) {
		php_thread = pthread_self();
		reachable = source;
		if (!own_stack.ss_sp) {
			take_stack();
		}
		is_armed = true;
		take_signals(false);
	}
}

void crash_follow_change(void)
{
	if (is_armed) {
		take_signals(true);
	}
}

void crash_disarm(void)
{
	stack_t present;

	if (is_armed) {
		give_back_signals();
	}
	if (own_stack.ss_sp && sigaltstack(NULL, &present) == 0 && present.ss_sp == own_stack.ss_sp &&
		sigaltstack(&earlier_stack, NULL) == 0) {
		pages_free(own_stack.ss_sp, HANDLER_STACK_BYTES);
		own_stack.ss_sp = NULL;
	}
}
