/* One program that runs beside us until we are asked to end, and goes with all that it has started. */
#pragma once

#include "base/vector.h"

/* From now on Ctrl-C, SIGTERM and SIGHUP do not end us, but make service_pause() false. */
void service_catch_endings(void);

/* One at a time. Its output goes to the file `log`. If we are killed it ends too, and but on Windows
 * `clean_up` is called. Returns 0, or the errno value with which it could not be started. */
int service_start(vector *arguments, const char *log, void (*clean_up)(void));

bool service_must_end(void);
/* Waits a moment, whether or not a program is running. */
void service_rest(void);

/* Waits a moment. False if we have been asked to end, or if it has ended. */
bool service_pause(void);
bool service_has_ended(void);

/* Returns when none of its processes is left. Another can then be started. */
void service_stop(void);
