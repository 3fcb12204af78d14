/* Reads the current request without changing what the script sees of it. */
#ifndef PROFILER_EXTENSION_REQUEST_H
#define PROFILER_EXTENSION_REQUEST_H

#include "extension/compat.h"

/* The path of the script that PHP was asked to run, or "". */
const char *request_script(void);

/* Both return a string for the caller to release, or NULL. */
zend_string *request_server_variable(const char *name);
zend_string *request_cookie(const char *name);

#endif
