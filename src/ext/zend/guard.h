/* Keeps signal handlers and our threads from reading a recording while its structure changes.
 *
 * Counting a call needs no guard. Adding a node or a symbol, and starting or ending a recording, do. Only the
 * one thread that has called guard_enroll() is ever read from outside; for the others this all does nothing.
 */
#pragma once

#include <stdbool.h>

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

/* For other threads. They do not nest. */
void guard_take_from_thread(void);
void guard_release_from_thread(void);
