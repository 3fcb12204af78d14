/* Reads the current request without changing what the script sees of it. */
#pragma once

#include "ext/zend/compat.h"
#include "base/text.h"

void request_start(void);
void request_shutdown(void);

/* Whether RSHUTDOWN has passed. PHP code may still run. */
bool request_is_ending(void);

/* Whether PHP prepends or appends a file. */
bool request_has_extra_scripts(void);

/* The path of the script that PHP was asked to run, or "". If there are extra scripts to tell it from, it is
 * the real path, by which the compiler knows it. */
const char *request_script(void);

static inline bool request_is_web(void)
{
	return SG(request_info).request_method;
}

/* These return a string for the caller to release, or NULL. */
zend_string *request_environment_variable(const char *name);
zend_string *request_server_variable(const char *name);

/* For a web request, adds its path. The query may hold secrets. */
void request_add_path(text *out);

/* These find a named value in what the client sent, whatever variables_order lets the script see. Each
 * returns a string for the caller to release, or NULL. An array is not a value. The first two are for RINIT.
 */
zend_string *request_query_parameter(const char *name);
zend_string *request_form_field(const char *name);
zend_string *request_cookie(const char *name);
