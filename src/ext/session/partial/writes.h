/* Writes the profile so far from another thread: snapshots and checkpoints. One is written at a time. */
#pragma once

#include "ext/session/recording.h"

/* Both take the guard themselves, and say what goes wrong on stderr. */

/* To further files. */
void partial_write_snapshot(recording *source);
/* To the recording's own files, if one is due. */
void partial_write_checkpoint(recording *source);

/* For a recording that is delivered. Needs the guard, and keeps it. */
void partial_deliver(recording *source, fact ending);

/* Around a fork, outside the guard: its child would inherit an open file and megabytes that it cannot free.
 */
void partial_hold_writes(void);
void partial_allow_writes(void);
