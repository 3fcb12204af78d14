/* Writes the profile when the process is about to end without shutting the request down: by a signal, by the
 * hard time limit, by pcntl_exec(), or by a library's call to exit(). Also notices forks. */
#pragma once

#include "ext/zend/compat.h"

void rescue_startup(void);
void rescue_shutdown(void);

/* In RINIT. */
void rescue_listen_for_snapshots(void);

/* When a recording starts. Takes only those signals that would kill the process. */
void rescue_arm(void);
void rescue_request_end(void);
