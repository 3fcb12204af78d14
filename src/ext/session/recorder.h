/* The life of one profile, from its start to its file. A thread has one at a time.
 *
 * For `own_frame`, see capture/engine.h. */
#pragma once

#include "ext/capture/mode.h"
#include "ext/session/ending.h"

/* In MINIT. That thread's recordings are the ones that signals can reach. */
void recording_startup(const capture_engine *chosen);
void recording_request_start(void);

/* False if one is under way, or, after a report (see status.h), if it cannot start. It will be kept only if
 * it lasts longer than `least_ns`. */
bool recording_start(uint64_t least_ns, zend_execute_data *own_frame);

bool recording_exists(void);

/* Where the recording under way will be written, or NULL. */
const char *recording_path(void);
bool recording_is_running(void);

/* The time between them is left out. Resuming returns false unless the recording was paused. */
void recording_pause_by_toggle(void);
bool recording_resume(zend_execute_data *own_frame);

/* Both end the recording and, unless it was paused, start the next. Zeroing writes nothing, and keeps the
 * path. `label` may be NULL. */
bool recording_dump(ending_kind cause, const char *label, zend_execute_data *own_frame);
bool recording_zero(zend_execute_data *own_frame);

/* Ends the recording, if there is one, and writes its file. Returns its path, valid until the next start, or
 * NULL. */
const char *recording_finish(fact ending);

/* Ends the recording, if there is one, without a file. */
void recording_discard(void);

/* For engines: the profile cannot grow. Capture stops, and what it holds is written at the usual time. */
void recording_out_of_memory(void);

/* In the child of a fork. Async-signal-safe. */
void recording_note_fork(void);

/* In the child of a fork, replaces the parent's recording with a new one. Elsewhere does nothing. */
void recording_follow_fork(zend_execute_data *own_frame);

/* These two are async-signal-safe and need the guard. The recording goes on. */

/* Writes the file in case there is no later chance. If there is, it is replaced. */
void recording_write_now(fact ending);
/* Writes a further file. */
void recording_write_snapshot(void);
