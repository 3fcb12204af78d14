/* What is said on a channel. Each message is given as its fields; numbers are decimal.
 *
 * The process speaks first, with SAY_HELLO or SAY_ERROR. The tool then makes one request, and the process's
 * answer ends with SAY_DONE or SAY_ERROR. */
#pragma once

#include <stdint.h>

/* Raised when a message changes its meaning. */
#define PROTOCOL_VERSION "1"

/* The version. */
#define SAY_HELLO "hello"
/* What follows "process N" in a sentence. */
#define SAY_ERROR "error"
#define SAY_DONE "done"

/* Answered by SAY_ACTIVITY, by SAY_FRAME from the innermost on, and by SAY_DONE with the number of frames
 * that are left out, and OR_MORE if not all were counted. */
#define ASK_STACK "stack"
#define OR_MORE "or more"
/* "idle", "script", "request" or "job"; its name; and for how many nanoseconds it has gone on. */
#define SAY_ACTIVITY "activity"
/* The function, and unless that is a built-in, its file and line. */
#define SAY_FRAME "frame"

/* For how many milliseconds to wait for PHP code to run; with an open file. Answered by SAY_DONE once the
 * file holds a heap snapshot. */
#define ASK_HEAP "heap"

/* The mode, which may be empty, and the nanoseconds; with an open file. Answered by SAY_STARTED. Closing the
 * channel ends the recording.
 *
 * The process adds a phpprof profile to the file for each recording, since one ends with its request. A later
 * profile of one recording replaces the earlier. Each comes as pieces that start with their length, and ends
 * with an empty piece. */
#define ASK_ATTACH "attach"
/* The mode. */
#define SAY_STARTED "started"

typedef uint32_t piece_length;
