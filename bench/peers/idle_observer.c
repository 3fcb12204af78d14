/* An extension that observes no function. What it costs is PHP's own price for having an observer at all.
 *
 * With bench.read_clock=1 it reads the clock as each call begins and ends, which is the least that a tracer
 * can do. */

#include "php.h"
#include "zend_observer.h"

#include "os/cycles.h"

static volatile uint64_t now;

static void begin(zend_execute_data *frame)
{
	now = cycles_read();
}

static void end(zend_execute_data *frame, zval *result)
{
	now = cycles_read();
}

static zend_observer_fcall_handlers handlers;

static zend_observer_fcall_handlers choose(zend_execute_data *frame)
{
	return handlers;
}

static PHP_MINIT_FUNCTION(idle_observer)
{
	if (cfg_get_entry(ZEND_STRL("bench.read_clock"))) {
		handlers = (zend_observer_fcall_handlers){begin, end};
	}
	zend_observer_fcall_register(choose);
	return SUCCESS;
}

static zend_module_entry idle_observer_module_entry = {STANDARD_MODULE_HEADER, "idle_observer", NULL,
	PHP_MINIT(idle_observer), NULL, NULL, NULL, NULL, "1.0", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(idle_observer)
