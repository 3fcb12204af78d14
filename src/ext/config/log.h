/* Messages for the person who runs the profiler. The program never sees them: they are not PHP errors. */
#pragma once

#include "ext/zend/compat.h"

/* Room for a sentence that names two paths. */
#define LOG_LINE_BYTES 2048

/* One line in PHP's error log, or within a signal handler on stderr. Control characters in the arguments are
 * escaped. */
void log_problem(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

/* The same on stderr, for other threads, which cannot use PHP's log. */
void log_problem_async(const char *message);
