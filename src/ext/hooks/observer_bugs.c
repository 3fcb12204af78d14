/* Crashes in PHP itself that any observer brings out: worked around where that is possible, else reported. */
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/hooks/observer.h"

/* The tracing JIT before 8.4.24 and 8.5.9 crashes if the observer's slots for user and internal functions
 * have different indexes (php-src #22158). The engine takes the next free one of each kind. */
static void align_cache_slots(void)
{
	cache_slots last = compat_reserve_cache_slots("profiler");

	while (last.user < last.internal) {
		last.user = zend_get_op_array_extension_handle("profiler");
	}
	while (last.internal < last.user) {
		last.internal = compat_reserve_internal_cache_slot("profiler");
	}
}

void observer_bugs_startup(void)
{
	zend_long version = Z_LVAL_P(zend_get_constant_str(ZEND_STRL("PHP_VERSION_ID")));

	if (COMPAT_HAS_INTERNAL_CACHE_SLOTS) {
		align_cache_slots();
	}
	if (version < COMPAT_SOUND_OBSERVERS_VERSION) {
		log_problem(
			"PHP %d.%d before %d.%d.%d has known crashes under any tracing profiler: upgrade PHP, and see "
			"docs/reliability.md",
			PHP_MAJOR_VERSION, PHP_MINOR_VERSION, PHP_MAJOR_VERSION, PHP_MINOR_VERSION,
			COMPAT_SOUND_OBSERVERS_VERSION % 100);
	}
}

static void find_preloaded_enum_methods(vector *methods)
{
	zend_class_entry *class;
	zend_function *method;

	ZEND_HASH_FOREACH_PTR (CG(class_table), class) {
		if (class->type == ZEND_USER_CLASS && (class->ce_flags & ZEND_ACC_ENUM)) {
			ZEND_HASH_FOREACH_PTR (&class->function_table, method) {
				if (method->type == ZEND_INTERNAL_FUNCTION && ZEND_MAP_PTR(method->common.run_time_cache)) {
					vector_append(methods, &method, 1);
				}
			}
			ZEND_HASH_FOREACH_END();
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* From 8.4, cases(), from() and tryFrom() of an enum that was preloaded with opcache_compile_file() have no
 * run-time cache, and the engine reads through the null pointer (php-src #23103). */
void observer_bugs_request_start(void)
{
	vector *methods = &PROFILER_G(preloaded_enum_methods);

	if (!COMPAT_HAS_INTERNAL_CACHE_SLOTS || php_during_module_startup()) {
		return;
	}
	if (!PROFILER_G(preloaded_enums_found)) {
		PROFILER_G(preloaded_enums_found) = true;
		find_preloaded_enum_methods(methods);
	}
	for (uint32_t i = 0; i < methods->count; i++) {
		zend_function *method = VECTOR_ITEMS(methods, zend_function *)[i];

		if (!RUN_TIME_CACHE(&method->common)) {
			ZEND_MAP_PTR_SET(method->common.run_time_cache,
				zend_arena_calloc(&CG(arena), 1, zend_internal_run_time_cache_reserved_size()));
		}
	}
}
