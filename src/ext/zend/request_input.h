/* Finds a named value in what the client sent, whatever variables_order lets the script see. For RINIT. */
#pragma once

#include "ext/zend/compat.h"

/* Each returns a string for the caller to release, or NULL. An array is not a value. */
zend_string *request_query_parameter(const char *name);
zend_string *request_form_field(const char *name);
/* Works at any time. */
zend_string *request_cookie(const char *name);
