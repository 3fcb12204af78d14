/* Looks at one thread from another. POSIX only. */
#pragma once

#include "os/clock.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct thread_watch {
	cpu_clock clock;
	/* Linux's file of its state, or -1. */
	int state_file;
	uint64_t last_cpu_ns;
	uint64_t last_wall_ns;
	/* Between the last two calls of thread_watch_is_running(). */
	uint64_t recent_cpu_ns;
} thread_watch;

thread_watch thread_watch_self(void);

/* On the watched thread: lets the next function ask Linux. Opening the file on another thread would race the
 * program for descriptors. */
void thread_watch_open_state(thread_watch *watch);
void thread_watch_close_state(thread_watch *watch);

/* Whether the thread is on a processor now, or wants to be. Without Linux's word it is judged by its CPU
 * clock, which cannot tell a short burst from sleep if the caller has just pushed it off the processor. */
bool thread_watch_is_running(thread_watch *watch);

/* Copies memory that the watched thread may free at any moment. False if it is gone, and on other systems
 * than Linux. */
bool thread_watch_copy(void *copy, const void *original, size_t length);
