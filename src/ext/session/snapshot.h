/* profiler.snapshot_signal: writes the profile so far, while the program runs on. POSIX only.
 *
 * A thread of ours waits for the signal and PHP's thread blocks it, because a handler would cut sleep() and
 * stream_select() short. All of these are for PHP's thread. */
#pragma once

#include "ext/session/recording.h"

/* Starts the thread if a signal is set. Stops it if the program handles, ignores or blocks that signal. */
void snapshot_listen(recording *source);
void snapshot_stop(void);

/* After the program has set its mask, with ours lifted. If it blocks the signal, it may mean to wait for it.
 */
void snapshot_note_mask(void);

/* Until the next snapshot_listen(), a handler on PHP's thread passes the signal on. */
void snapshot_unblock(void);

/* Until the next snapshot_listen(), the signal does nothing. The second is for the child of a fork. */
void snapshot_end_thread(void);
void snapshot_forget_thread(void);
