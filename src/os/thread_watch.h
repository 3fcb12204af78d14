/* Looks at one thread from another. POSIX only. */
#ifndef PROFILER_OS_THREAD_WATCH_H
#define PROFILER_OS_THREAD_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct thread_watch {
	/* A CPU clock, or a Mach port. */
	intptr_t handle;
	long linux_thread_id;
	uint64_t last_cpu_ns;
	uint64_t last_wall_ns;
	/* Between the last two calls of thread_watch_is_running(). */
	uint64_t recent_cpu_ns;
} thread_watch;

thread_watch thread_watch_self(void);

uint64_t thread_watch_cpu_ns(const thread_watch *watch);

/* Whether the thread is on a processor now, or wants to be. Unless `portable`, Linux is asked. Otherwise it
 * is judged by its CPU clock, which cannot tell a short burst from sleep if the caller has just pushed it off
 * the processor. */
bool thread_watch_is_running(thread_watch *watch, bool portable);

#endif
