/* The answer to "why is there no file?", for profiler_status(), phpinfo() and profiler.log. */
#pragma once

#include "ext/zend/compat.h"

void status_request_start(void);

/* Records what has just been decided or done, and adds a line to profiler.log. */
void status_report(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

/* The same for "EVENT PATH", with the real place of the file if that differs. */
void status_report_file(const char *event, const char *path);

/* The last report. */
const char *status_reason(void);
