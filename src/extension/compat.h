/* The engine's headers, and every difference between PHP 8.2 and 8.5 that concerns us. */
#ifndef PROFILER_EXTENSION_COMPAT_H
#define PROFILER_EXTENSION_COMPAT_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include "SAPI.h"
#include "php_profiler.h"
#include "zend_extensions.h"
#include "zend_fibers.h"
#include "zend_observer.h"

#if PHP_VERSION_ID < 80200
#error "profiler needs PHP 8.2 or later"
#endif

/* Indexes into a function's run-time cache. Before 8.4, user and internal functions number theirs alike. */
typedef struct cache_slots {
	int user;
	int internal;
} cache_slots;

/* Always reserves both kinds: the tracing JIT before 8.4.24 and 8.5.9 crashes if the observer's own two
 * indexes differ (php-src #22158). */
static inline cache_slots compat_reserve_cache_slots(const char *owner)
{
	int user = zend_get_op_array_extension_handle(owner);

#if PHP_VERSION_ID >= 80400
	return (cache_slots){user, zend_get_internal_function_extension_handle(owner)};
#else
	return (cache_slots){user, user};
#endif
}

/* Where the engine keeps a function's begin handlers. */
static inline cache_slots compat_observer_slots(void)
{
#if PHP_VERSION_ID >= 80400
	return (cache_slots){
		zend_observer_fcall_op_array_extension, zend_observer_fcall_internal_function_extension};
#else
	return (cache_slots){zend_observer_fcall_op_array_extension, zend_observer_fcall_op_array_extension};
#endif
}

/* Xdebug leaves the namespace out of closures' names from 8.4, when the engine began to name them itself. */
#define COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE (PHP_VERSION_ID < 80400)

static inline bool compat_is_property_hook(const zend_function *function)
{
#if PHP_VERSION_ID >= 80400
	return function->type == ZEND_USER_FUNCTION && function->common.prop_info;
#else
	return false;
#endif
}

#endif
