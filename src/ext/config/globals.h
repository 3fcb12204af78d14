/* What a thread keeps from one request to the next. State that lasts one request is private to its file. */
#pragma once

#include "ext/config/settings.h"
#include "ext/zend/compat.h"
#include "base/vector.h"
#include "os/ticker.h"

ZEND_BEGIN_MODULE_GLOBALS(profiler)
	profiler_settings settings;
	/* See capture/trace/events.c. */
	const zend_mm_heap *first_heap;
	/* See hooks/observer.c. */
	vector declined_caches;
	/* See capture/sample/sampler.c. */
	ticker *ticker;
	/* See hooks/observer_bugs.c. */
	bool preloaded_enums_found;
	vector preloaded_enum_methods;
ZEND_END_MODULE_GLOBALS(profiler)

ZEND_EXTERN_MODULE_GLOBALS(profiler)

#define PROFILER_G(name) ZEND_MODULE_GLOBALS_ACCESSOR(profiler, name)
#define SETTING(name) (PROFILER_G(settings).name)
