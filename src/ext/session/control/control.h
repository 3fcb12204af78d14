/* profiler.control: lets php-profiler reach this process while it runs. Without the setting, and on any
 * thread but the one that started PHP, all of this does nothing. */
#pragma once

/* In MINIT, after hooks_startup(). */
void control_startup(void);
void control_shutdown(void);

/* After the request's own recording has had its chance to start, and after its last has ended. */
void control_request_start(void);
void control_request_end(void);

/* Names the job that is under way, or else one that begins now. NULL says that it has ended. */
void control_note_job(const char *name);
