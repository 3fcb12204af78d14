/* The engine's headers, and every difference between PHP 8.2 and 8.6 that concerns us. */
#pragma once

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#include "SAPI.h"
#include "php_main.h"
#include "php_profiler.h"
#include "zend_closures.h"
#include "zend_extensions.h"
#include "zend_fibers.h"
#include "zend_observer.h"

#include "base/slice.h"

#include <signal.h>

#ifdef PHP_WIN32
/* For usleep(). */
#include "win32/time.h"
#endif

#if PHP_VERSION_ID < 80200
#error "profiler needs PHP 8.2 or later"
#endif

static inline slice slice_of_string(const zend_string *string)
{
	return (slice){ZSTR_VAL(string), ZSTR_LEN(string)};
}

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

/* A custom heap's handlers take a debug build's file and line from 8.4, when two more handlers came too. */
#if PHP_VERSION_ID >= 80400
#define COMPAT_HEAP_DC ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC
#define COMPAT_HEAP_RELAY_CC ZEND_FILE_LINE_RELAY_CC ZEND_FILE_LINE_ORIG_RELAY_CC
#define COMPAT_HEAP_ENGINE_CC COMPAT_HEAP_RELAY_CC
#else
#define COMPAT_HEAP_DC
#define COMPAT_HEAP_RELAY_CC
#define COMPAT_HEAP_ENGINE_CC ZEND_FILE_LINE_CC ZEND_FILE_LINE_EMPTY_CC
#endif

typedef struct heap_handlers {
	void *(*allocate)(size_t bytes COMPAT_HEAP_DC);
	void (*release)(void *block COMPAT_HEAP_DC);
	void *(*resize)(void *block, size_t bytes COMPAT_HEAP_DC);
	size_t (*collect)(void);
	void (*shut_down)(bool full, bool silent);
} heap_handlers;

/* All NULL for a plain heap. */
static inline heap_handlers compat_get_heap_handlers(zend_mm_heap *heap)
{
	heap_handlers found = {0};

#if PHP_VERSION_ID >= 80400
	zend_mm_get_custom_handlers_ex(
		heap, &found.allocate, &found.release, &found.resize, &found.collect, &found.shut_down);
#else
	zend_mm_get_custom_handlers(heap, &found.allocate, &found.release, &found.resize);
#endif
	return found;
}

static inline void compat_set_heap_handlers(zend_mm_heap *heap, heap_handlers chosen)
{
#if PHP_VERSION_ID >= 80400
	zend_mm_set_custom_handlers_ex(
		heap, chosen.allocate, chosen.release, chosen.resize, chosen.collect, chosen.shut_down);
#else
	zend_mm_set_custom_handlers(heap, chosen.allocate, chosen.release, chosen.resize);
#endif
}

/* The heap's first field says whether it is custom. There is no call that changes it alone, or that is quick
 * enough. */
static zend_always_inline int *compat_heap_custom_flag(zend_mm_heap *heap)
{
	return (int *) heap;
}

/* The fields that follow, which zend_memory_usage() and zend_memory_peak_usage() return. A build may leave
 * them out, so compare them with those before use. */
typedef struct heap_counters {
	size_t used_bytes;
	size_t peak_bytes;
} heap_counters;

static inline const heap_counters *compat_heap_counters(const zend_mm_heap *heap)
{
	return (const heap_counters *) ((void *const *) heap + 2);
}

/* Xdebug leaves the namespace out of closures' names from 8.4, when the engine began to name them itself. */
#define COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE (PHP_VERSION_ID < 80400)

static inline void *compat_module_globals(const zend_module_entry *module)
{
#ifdef ZTS
	return TSRMG_BULK_STATIC(*module->globals_id_ptr, void *);
#else
	return module->globals_ptr;
#endif
}

static inline const char *compat_sys_temp_dir(void)
{
#if PHP_VERSION_ID >= 80600
	return PG(sys_temp_dir) ? ZSTR_VAL(PG(sys_temp_dir)) : NULL;
#else
	return PG(sys_temp_dir);
#endif
}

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

static inline bool compat_property_has_slot(const zend_property_info *property)
{
#if PHP_VERSION_ID >= 80400
	return !(property->flags & ZEND_ACC_VIRTUAL);
#else
	return true;
#endif
}

/* Memory can run out between marking an object and storing its initialiser. */
static inline bool compat_object_is_lazy(const zend_object *object)
{
#if PHP_VERSION_ID >= 80400
	return zend_object_is_lazy((zend_object *) object) &&
		zend_hash_index_exists(&EG(lazy_objects_store).infos, object->handle);
#else
	return false;
#endif
}

/* NULL if it is bound to no object. */
static inline zend_object *compat_closure_this(zend_object *closure)
{
	zval value;

	ZVAL_OBJ(&value, closure);
#if PHP_VERSION_ID >= 80600
	return zend_get_closure_this_ptr(&value);
#else
	const zval *bound = zend_get_closure_this_ptr(&value);
	return Z_TYPE_P(bound) == IS_OBJECT ? Z_OBJ_P(bound) : NULL;
#endif
}

/* Later, they keep only what it was resolved to. */
#define COMPAT_SHUTDOWN_FUNCTIONS_KEEP_THE_CALLABLE (PHP_VERSION_ID < 80500)

#ifndef PHP_WIN32
/* As PHP knows it: the system sees only the engine's own handler, which passes signals on. */
static inline void (*signal_handler_of(int number))(int)
{
	struct sigaction action = {0};

	zend_sigaction(number, NULL, &action);
	return action.sa_handler;
}
#endif
