/* A thread of ours in someone else's process. POSIX only. */
#pragma once

#include <pthread.h>

typedef struct helper_thread {
	pthread_t handle;
	long linux_id;
	void (*run)(void *argument);
	void *argument;
} helper_thread;

/* No signal is delivered to it. `self` must stay in place. Returns 0 or an errno value. */
int helper_thread_start(helper_thread *self, void (*run)(void *argument), void *argument);

/* Waits until the kernel, too, has let go of it: until then, unshare() sees a process with several threads.
 */
void helper_thread_join(helper_thread *self);
