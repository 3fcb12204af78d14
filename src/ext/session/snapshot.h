/* profiler.snapshot_signal: writes the profile so far, while the program runs on. POSIX only.
 *
 * A thread of ours waits for the signal and PHP's thread blocks it, because a handler would cut sleep() and
 * stream_select() short. All of these are for PHP's thread. */
#pragma once

/* Starts the thread if a signal is set. Stops it if the program handles or ignores that signal. */
void snapshot_listen(void);
void snapshot_stop(void);

/* Until the next snapshot_listen(), a handler on PHP's thread passes the signal on. */
void snapshot_unblock(void);

/* Until the next snapshot_listen(), the signal does nothing. The second is for the child of a fork. */
void snapshot_end_thread(void);
void snapshot_forget_thread(void);
