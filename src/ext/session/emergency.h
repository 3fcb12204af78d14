/* The emergency write: writes the profile when the process is about to end without shutting the request down:
 * by a signal, by a crash, by the hard time limit, by pcntl_exec(), or by a library's call to exit(). Also
 * keeps the threads for snapshots and checkpoints, and tells them and the recorder of forks. */
#pragma once

/* In MINIT. That thread's recordings are the ones that signals can reach. */
void emergency_startup(void);
void emergency_shutdown(void);
void emergency_request_start(void);

/* When a recording starts. Takes only those signals that would kill the process. */
void emergency_arm(void);
void emergency_request_end(void);
