/* profiler.each_call: makes each outermost call of a listed function, a job, a recording of its own.
 *
 * A thread has one recording at a time. It is paused while its job's fiber or generator is suspended, and a
 * job that begins meanwhile is not recorded. */
#pragma once

#include <stdbool.h>

/* In MINIT, before the modes subscribe: a recording must start before the tracer hears of the call. */
void jobs_startup(void);

void jobs_request_start(void);
/* When all PHP code has run. Reports what was not recorded, if the request `had_code`. */
void jobs_request_end(bool had_code);
