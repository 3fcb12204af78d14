/* A capture mode: a way of filling a profile. CAPTURE_MODES in settings.h lists them. */
#pragma once

#include "ext/capture/stopwatch.h"
#include "ext/hooks/hooks.h"
#include "model/profile.h"

/* For FACT_CALLS_NOT_COUNTED. */
#define CALLS_NOT_COUNTED "not counted; the 1 in each call record means nothing"

/* All that a mode knows of its recording. */
typedef struct capture_target {
	profile profile;
	stopwatch watch;
	/* Whether it will be written as phpprof, whatever profiler.format says. */
	bool is_lossless;
	/* Set in the child of a fork, until the recording has been replaced. */
	volatile sig_atomic_t has_forked;

	/* The profile cannot grow. Capture is paused for good, and what it holds is written at the usual time. */
	void (*out_of_memory)(void);
	/* These two close the mode, and may open it again for the next recording. */
	void (*follow_fork)(zend_execute_data *own_frame);
	void (*end_period)(void);
} capture_target;

typedef struct capture_mode {
	const subscription *subscription;
	/* Whether it obeys profiler.period_seconds. */
	bool has_periods;
	/* Whether it names frames only where their arguments can be read. */
	bool has_details;
	metric_kind metrics[4];
	uint32_t metric_count;

	/* These may be NULL. They are called whether or not anything is recorded. */

	/* In MINIT, before it is subscribed. */
	void (*startup)(void);
	/* After all extensions have started. */
	void (*late_startup)(void);
	void (*shutdown)(void);
	void (*request_start)(void);
	/* In RSHUTDOWN, after which a recording may go on; and when all PHP code has run. */
	void (*request_shutdown)(void);
	void (*request_end)(void);

	/* Before open(). Returns false, after a log line, if it cannot record. May be NULL. */
	bool (*prepare)(void);

	/* A mode that makes no recordings has none of the rest. Up to finalise() they are called under the guard.
	 */

	/* Binds the calling thread's capture, paused, to a target. Returns its state, for finalise(). */
	void *(*open)(capture_target *target);
	/* They start and stop the stopwatch. `own_frame` is the call in which capture resumes, which is left out
	 * of the profile, or NULL outside any script. pause() may be called twice. */
	void (*resume)(zend_execute_data *own_frame);
	void (*pause)(void);
	/* While it runs: the client has its whole response. May be NULL. */
	void (*note_response)(void);
	/* Records what is waiting for the engine's next stop. Async-signal-safe. May be NULL. */
	void (*catch_up)(void);
	/* Makes the profile, or a copy of it, ready to be written, paused or not. Async-signal-safe, and may run
	 * on another thread. A copy comes without its pathless edges, and needs call_tree_relink() for a search.
	 */
	void (*finalise)(void *state, profile *written, stopwatch_reading elapsed);
	/* The rest of that, which needs nothing but the profile, and so no guard. May be NULL. */
	void (*add_up)(profile *written);
	/* Frees all that open() and the capture took. */
	void (*close)(void);

	/* In the child of a fork. Async-signal-safe. The mode must call follow_fork() before it records anything
	 * more. If this is NULL, that is done for it at an interrupt. */
	void (*forked)(void);
} capture_mode;
