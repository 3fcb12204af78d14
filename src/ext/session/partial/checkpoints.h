/* profiler.checkpoint_seconds: a thread replaces the recording's files with the profile so far, so that
 * something is left after a kill. POSIX only. All of these are for PHP's thread, outside the guard. */
#pragma once

#include "ext/session/recording.h"

/* When a recording starts. Starts the thread, if the setting asks for one and this process has none. */
void checkpoints_keep(recording *source);

/* Around a call that the thread would make fail. */
void checkpoints_end_thread(void);
void checkpoints_restore_thread(void);

void checkpoints_shutdown(void);
