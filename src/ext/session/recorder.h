/* Takes a thread from one recording to the next. It has one at a time, and a request may have many.
 *
 * For `own_frame`, see capture/mode.h. */
#pragma once

#include "ext/session/recording.h"

/* By profiler_mode; NULL for MODE_OFF. */
extern const capture_mode *const capture_modes[];

/* After all extensions have started. */
void recorder_startup(void);

/* The place of this thread's recordings, which stays the same. */
recording *recorder_current(void);

/* False if one is under way, or, after a report (see status.h), if it cannot start. */
bool recorder_start(recording_order order, zend_execute_data *own_frame);

bool recorder_exists(void);

/* Where the recording under way will be written, or NULL. */
const char *recorder_path(void);
bool recorder_is_running(void);

/* For the recording under way, which must be a job's. */
void recorder_name_job(const char *name);

/* The time between them is left out. Resuming returns false unless the recording was paused. */
void recorder_pause(void);
void recorder_pause_by_toggle(void);
bool recorder_resume(zend_execute_data *own_frame);

/* Both end the recording and, unless it was paused, start the next. Zeroing writes nothing, and keeps the
 * path. `title` may be NULL. */
bool recorder_dump(ending_kind cause, const char *title, zend_execute_data *own_frame);
bool recorder_zero(zend_execute_data *own_frame);

/* Ends the recording, if there is one, and writes its file. Returns its path, valid until the next start, or
 * NULL. */
const char *recorder_finish(fact ending);

/* Ends the recording, if there is one, without a file. */
void recorder_discard(void);

/* After the request's last recording, if it had any. */
void recorder_request_end(void);

/* In the child of a fork. Async-signal-safe. */
void recorder_note_fork(void);

/* In the child of a fork, replaces the parent's recording with a new one. Elsewhere does nothing. */
void recorder_follow_fork(zend_execute_data *own_frame);
