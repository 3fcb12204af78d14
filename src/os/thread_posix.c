#include "os/thread.h"

#include "base/compiler/poison.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

/* A debugger can keep a dead thread for as long as it likes. */
#define MOST_WAITS 2000
#define WAIT_NS 50000

static void *enter(void *thread)
{
	helper_thread *self = thread;

#ifdef __linux__
	__atomic_store_n(&self->linux_id, syscall(SYS_gettid), __ATOMIC_RELEASE);
#endif
	self->run(self->argument);
	return NULL;
}

int helper_thread_start(helper_thread *self, void (*run)(void *argument), void *argument)
{
	sigset_t all, before;

	*self = (helper_thread){.run = run, .argument = argument};
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);

	int error = pthread_create(&self->handle, NULL, enter, self);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
#if defined(POISON_ENABLED) && defined(__linux__)
	/* AddressSanitizer holds locks while a thread starts, and the child of a fork would wait for them
	 * forever. */
	while (!error && !__atomic_load_n(&self->linux_id, __ATOMIC_ACQUIRE)) {
		nanosleep(&(struct timespec){.tv_nsec = WAIT_NS}, NULL);
	}
#endif
	return error;
}

void helper_thread_join(helper_thread *self)
{
	pthread_join(self->handle, NULL);
#ifdef __linux__
	for (int i = 0; i < MOST_WAITS && syscall(SYS_tgkill, getpid(), self->linux_id, 0) == 0; i++) {
		nanosleep(&(struct timespec){.tv_nsec = WAIT_NS}, NULL);
	}
#endif
}
