#include "ext/hooks/forks.h"

#include "ext/hooks/built_ins.h"
#include "os/process.h"

#ifndef PHP_WIN32
#include <pthread.h>
#include <sched.h>
#endif

static fork_listener *listeners;
static bool kept_pid;

void forks_listen(fork_listener *listener)
{
	listener->next = listeners;
	listeners = listener;
}

bool forks_kept_pid(void)
{
	return kept_pid;
}

#ifdef PHP_WIN32

void forks_startup(void)
{
	listeners = NULL;
}

#else

#define TELL_LISTENERS(event) \
	for (const fork_listener *listener = listeners; listener; listener = listener->next) { \
		if (listener->event) { \
			listener->event(); \
		} \
	}

ZEND_TLS uint32_t forking_pid;

static void before_fork(void)
{
	forking_pid = process_id();
	TELL_LISTENERS(before);
}

static void in_parent(void)
{
	TELL_LISTENERS(in_parent);
}

static void in_child(void)
{
	process_count_fork();
	kept_pid = process_id() == forking_pid;
	TELL_LISTENERS(in_child);
}

static void around_fork(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	TELL_LISTENERS(after_pcntl_fork);
}

/* Whether this call of pcntl_unshare() would fail because of a thread of ours. */
static bool needs_one_thread(const zend_execute_data *call)
{
#ifdef CLONE_NEWUSER
	zval *flags = ZEND_CALL_NUM_ARGS(call) ? ZEND_CALL_ARG(call, 1) : &EG(uninitialized_zval);

	return Z_TYPE_P(flags) != IS_LONG ||
		(Z_LVAL_P(flags) & (CLONE_NEWUSER | CLONE_THREAD | CLONE_SIGHAND | CLONE_VM));
#else
	return false;
#endif
}

static void around_unshare(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	if (!needs_one_thread(execute_data)) {
		original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
		return;
	}
	TELL_LISTENERS(end_thread);
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	TELL_LISTENERS(restore_thread);
}

static void watch_forks(void)
{
	pthread_atfork(before_fork, in_parent, in_child);
}

void forks_startup(void)
{
	/* Where libraries are never unloaded, as with musl, Apache's restarts would add the handlers again. */
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	listeners = NULL;
	interpose("pcntl_fork", around_fork);
	interpose("pcntl_unshare", around_unshare);
	pthread_once(&once, watch_forks);
}

#endif
