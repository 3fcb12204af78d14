/* Writes the profile when the process crashes, and then lets the signal take its course. POSIX only. All of
 * these are for PHP's thread. */
#pragma once

#include "ext/session/recording.h"

/* Stays in force until a crash, or crash_disarm(). Does nothing if it is. */
void crash_arm(recording *source);
void crash_disarm(void);

/* After the program has changed a signal's handler: takes back the signals that it has given up. */
void crash_follow_change(void);
