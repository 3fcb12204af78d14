/* An extension that observes no function. What it costs is PHP's own price for having an observer at all. */

#include "php.h"
#include "zend_observer.h"

static zend_observer_fcall_handlers decline(zend_execute_data *frame)
{
	return (zend_observer_fcall_handlers){NULL, NULL};
}

static PHP_MINIT_FUNCTION(idle_observer)
{
	zend_observer_fcall_register(decline);
	return SUCCESS;
}

static zend_module_entry idle_observer_module_entry = {STANDARD_MODULE_HEADER, "idle_observer", NULL,
	PHP_MINIT(idle_observer), NULL, NULL, NULL, NULL, "1.0", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(idle_observer)
