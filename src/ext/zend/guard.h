/* Keeps signal handlers and our threads from reading a recording while its structure changes.
 *
 * Counting a call needs no guard. Adding a node or a symbol, and starting or ending a recording, do. Only the
 * one thread that has called guard_enroll() is ever read from outside; for the others this all does nothing.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef void (*guarded_work)(int signal_number);

void guard_enroll(void);
bool guard_is_enrolled(void);
/* On the enrolled thread, before it starts one that will call guard_take_from_thread(). */
void guard_share(void);

/* They nest. Nothing between them may bail out. */
void guard_enter(void);
void guard_leave(void);

/* From a signal handler on the enrolled thread: does the work now, or when that thread leaves the guard. Only
 * one piece of work can wait, and one with a signal number keeps its place. */
void guard_run_from_handler(guarded_work work, int signal_number);
bool guard_is_in_handler(void);

typedef enum {
	GUARD_WAS_FREE,
	/* By this thread, so a change is half made. */
	GUARD_WAS_HELD,
	/* Another thread has not let go of it for half a second. */
	GUARD_BUSY
} guard_entry;

/* For the handler of a crash on the enrolled thread, whose work cannot be put off. The second must follow,
 * and undoes any guard_enter() between them. */
guard_entry guard_break_in(void);
void guard_break_out(guard_entry entry);

/* How long guard_enter() has waited for other threads since this was last called. */
uint64_t guard_take_waited_ns(void);

/* For other threads. They do not nest. */
void guard_take_from_thread(void);
void guard_release_from_thread(void);
