/* Forks, and pcntl_unshare(), which cannot bear a second thread. Windows has neither. */
#pragma once

#include <stdbool.h>

/* Any member may be NULL. */
typedef struct fork_listener {
	/* As for pthread_atfork(). They should do little, because most forks go straight on to exec(). */
	void (*before)(void);
	void (*in_parent)(void);
	void (*in_child)(void);
	/* In both processes, when pcntl_fork() returns. */
	void (*after_pcntl_fork)(void);
	/* Around a call that a thread of ours would make fail. */
	void (*end_thread)(void);
	void (*restore_thread)(void);

	struct fork_listener *next;
} fork_listener;

void forks_startup(void);

/* In MINIT. The listener must stay in place. */
void forks_listen(fork_listener *listener);

/* Whether this process is a fork with the same id as its parent: see process_identity(). */
bool forks_kept_pid(void);
