/* One recording: a profile, the mode that fills it, and its files. It owns them all, with the details of its
 * calls. Only the symbols are the request's, because run-time caches hold their ids.
 *
 * For `own_frame`, see capture/mode.h. */
#pragma once

#include "ext/capture/mode.h"
#include "ext/config/settings.h"
#include "ext/output/output.h"
#include "ext/session/surroundings.h"

typedef enum {
	RECORDING_CLOSED,
	RECORDING_RUNNING,
	RECORDING_PAUSED,
	RECORDING_OUT_OF_MEMORY
} recording_state;

#define JOB_NAME_BYTES 256

/* What a recording is to be. One that takes its place, as after a dump, gets the same. */
typedef struct recording_order {
	profiler_mode mode;
	/* It is kept only if it lasts longer. */
	uint64_t least_ns;
	/* Empty unless it is for a call of profiler.each_call. */
	char job[JOB_NAME_BYTES];
	/* Unless NULL, it has no files, and this gets the profile: under the guard, perhaps in a signal handler
	 * or on another thread, and perhaps more than once. */
	void (*deliver)(const profile *source);
} recording_order;

typedef struct recording {
	recording_state state;
	/* Whoever opens it sets these, and the target's functions. */
	recording_order order;
	const capture_mode *mode;
	char method[32];
	char path[1024];

	capture_target target;
	void *capture;
	surroundings surroundings;
	uint64_t process;
	/* False while a series of recordings waits for room in the folder. */
	bool has_file;
	output output;
	/* Rises whenever its files are written or given up, after which an earlier copy must not replace them. */
	uint64_t edition;
	/* Set under the guard, while another thread replaces a file and may change `output`. */
	uint32_t is_being_published;
	/* The time between checkpoints, or 0; and when the last was due, by clock_monotonic_ns(). */
	uint64_t checkpoint_ns;
	uint64_t written_ns;
	void *reserve;
	char creator[96];
} recording;

/* Chooses its files, or reports why it has none (see status.h). They outlast recording_close(). */
bool recording_plan_files(recording *self);
void recording_release_files(recording *self);

/* Starts the capture. False if memory has run out. */
bool recording_open(recording *self, zend_execute_data *own_frame);
/* Pauses the capture, if it is running, and leaves the recording in that state. */
void recording_stop(recording *self, recording_state next);
void recording_resume(recording *self, zend_execute_data *own_frame);
void recording_close(recording *self);

/* The rest are async-signal-safe and need the guard. */

/* False if it is closed, and in a child that has yet to follow its fork: that holds only its parent's costs.
 */
bool recording_is_own(const recording *self);
bool recording_is_slow_enough(const recording *self);

/* For one that has files and has stopped. May add a sentence for the log to `problem` either way. */
bool recording_write(recording *self, fact ending, text *problem);

/* The emergency write, in case there is no later chance. If there is, the files are replaced. */
void recording_write_now(recording *self, fact ending);

/* Its two steps, for a crash. The first reads PHP's memory. The second keeps even a quick recording. */
void recording_catch_up(recording *self);
void recording_write_as_it_is(recording *self, fact ending);

/* The two steps that make its profile, or a copy, ready to be written. The second needs no guard. */
void recording_finalise(recording *self, profile *written);
void recording_conclude(const capture_mode *mode, profile *written, fact ending);
