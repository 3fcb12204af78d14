/* A way of filling a profile. Each mode has one. */
#pragma once

#include "ext/capture/stopwatch.h"
#include "model/profile.h"

/* For FACT_CALLS_NOT_COUNTED. */
#define CALLS_NOT_COUNTED "not counted; the 1 in each call record means nothing"

typedef struct capture_engine {
	const char *name;
	/* Whether it obeys profiler.period_seconds. */
	bool has_periods;
	metric_kind metrics[4];
	uint32_t metric_count;

	/* In MINIT: installs the hooks. */
	void (*startup)(void);
	/* After all extensions have started. May be NULL. */
	void (*late_startup)(void);
	/* In RINIT, whether or not the request will be recorded. May be NULL. */
	void (*request_start)(void);

	/* In RSHUTDOWN, after which a recording may go on. May be NULL. */
	void (*request_shutdown)(void);
	/* Before open(). Returns false, after a log line, if it cannot record. May be NULL. */
	bool (*prepare)(void);

	/* The rest are called under the guard (see guard.h). */

	/* Binds the calling thread's capture, paused, to a profile. Returns its state, for settle(). */
	void *(*open)(profile *target, stopwatch *watch);
	/* They start and stop the stopwatch. `own_frame` is the call in which capture resumes, which is left out
	 * of the profile, or NULL outside any script. pause() may be called twice. */
	void (*resume)(zend_execute_data *own_frame);
	void (*pause)(void);
	/* Records what is waiting for the engine's next stop. Async-signal-safe. May be NULL. */
	void (*catch_up)(void);
	/* Makes the profile, or a copy of it, ready to be written, paused or not. Async-signal-safe, and may run
	 * on another thread.
	 */
	void (*settle)(void *state, profile *target, stopwatch_reading elapsed);
	void (*close)(void);

	/* In the child of a fork, without the guard. Async-signal-safe. The engine must call
	 * recording_follow_fork() before it records anything more. */
	void (*forked)(void);
} capture_engine;
