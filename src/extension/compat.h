/* The engine's headers, and every difference between PHP 8.2 and 8.5 that concerns us. */
#ifndef PROFILER_EXTENSION_COMPAT_H
#define PROFILER_EXTENSION_COMPAT_H

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include "SAPI.h"
#include "php_main.h"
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

/* The function must have a cache. */
static zend_always_inline void **cache_slot_of(const zend_function *function, cache_slots slots)
{
	void **cache = RUN_TIME_CACHE(&function->common);

	return &cache[ZEND_USER_CODE(function->type) ? slots.user : slots.internal];
}

#define COMPAT_HAS_INTERNAL_CACHE_SLOTS (PHP_VERSION_ID >= 80400)

static inline int compat_reserve_internal_cache_slot(const char *owner)
{
#if COMPAT_HAS_INTERNAL_CACHE_SLOTS
	return zend_get_internal_function_extension_handle(owner);
#else
	return zend_get_op_array_extension_handle(owner);
#endif
}

static inline cache_slots compat_reserve_cache_slots(const char *owner)
{
	int user = zend_get_op_array_extension_handle(owner);

	return (cache_slots){
		user, COMPAT_HAS_INTERNAL_CACHE_SLOTS ? compat_reserve_internal_cache_slot(owner) : user};
}

/* The first release of this minor version without the observer crashes that we cannot work around. */
#if PHP_VERSION_ID < 80300
#define COMPAT_SOUND_OBSERVERS_VERSION 80225
#elif PHP_VERSION_ID < 80400
#define COMPAT_SOUND_OBSERVERS_VERSION 80313
#else
#define COMPAT_SOUND_OBSERVERS_VERSION 80400
#endif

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

#define COMPAT_HAS_FRAMELESS_CALLS (PHP_VERSION_ID >= 80400)

/* Whether a pending interrupt is served after a built-in's frame has gone, and not while it is still there.
 */
#define COMPAT_STOPS_AFTER_BUILT_INS (PHP_VERSION_ID < 80400)

/* Xdebug leaves the namespace out of closures' names from 8.4, when the engine began to name them itself. */
#define COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE (PHP_VERSION_ID < 80400)

static inline const char *compat_input_separators(void)
{
#if PHP_VERSION_ID >= 80500
	return ZSTR_VAL(PG(arg_separator).input);
#else
	return PG(arg_separator).input;
#endif
}

static inline bool compat_is_property_hook(const zend_function *function)
{
#if PHP_VERSION_ID >= 80400
	return function->type == ZEND_USER_FUNCTION && function->common.prop_info;
#else
	return false;
#endif
}

#endif
