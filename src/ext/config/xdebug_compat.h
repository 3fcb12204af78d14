/* For people who move over from Xdebug: its settings and its one profiling function. Both stand back when
 * Xdebug itself is loaded. */
#pragma once

#include "ext/zend/compat.h"

bool xdebug_is_loaded(void);

/* In MINIT, after our own settings. Returns whether Xdebug's mode asks for profiling, if we are to obey it.
 */
bool xdebug_compat_startup(int module_number, int module_type);

/* In RINIT: copies Xdebug's settings to those of ours that the user has not set. */
void xdebug_compat_request_start(void);
