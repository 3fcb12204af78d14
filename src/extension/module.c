#include "extension/capture/functions.h"
#include "extension/capture/tracer.h"
#include "extension/globals.h"
#include "extension/guard.h"
#include "extension/info.h"
#include "extension/output.h"
#include "extension/recording.h"

#include "php_main.h"

ZEND_DECLARE_MODULE_GLOBALS(profiler)

/* The engine whose hooks this process has, or NULL. */
static const capture_engine *engine;

ZEND_TLS bool request_has_code;

static PHP_GINIT_FUNCTION(profiler)
{
#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*profiler_globals = (zend_profiler_globals){.declined_caches = VECTOR_OF(uintptr_t)};
}

static PHP_GSHUTDOWN_FUNCTION(profiler)
{
	vector_free(&profiler_globals->declined_caches);
}

static PHP_MINIT_FUNCTION(profiler)
{
	output_startup();
	settings_startup(module_number, type);
	stopwatch_startup(type);
	engine = settings_mode() == MODE_PROFILE ? &tracer_engine : NULL;
	if (engine) {
		functions_startup();
		engine->startup();
	}
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(profiler)
{
	settings_shutdown(module_number, type);
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(profiler)
{
#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	if (!engine) {
		return SUCCESS;
	}
	functions_request_start();
	engine->request_start();
	/* Opcache runs its preload script as a request, during start-up. */
	if (settings_mode() != MODE_OFF && !php_during_module_startup()) {
		recording_start(engine);
	}
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(profiler)
{
	request_has_code = engine && functions_saw_code();
	return SUCCESS;
}

/* PHP code still runs after RSHUTDOWN, in session handlers and stream wrappers. Here it is all over. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(profiler)
{
	if (!engine) {
		return SUCCESS;
	}
	if (request_has_code) {
		recording_finish("normally");
	} else {
		/* Such as `php -v`. */
		recording_discard();
	}
	functions_request_end();
	return SUCCESS;
}

zend_module_entry profiler_module_entry = {
	STANDARD_MODULE_HEADER,
	"profiler",
	NULL,
	PHP_MINIT(profiler),
	PHP_MSHUTDOWN(profiler),
	PHP_RINIT(profiler),
	PHP_RSHUTDOWN(profiler),
	PHP_MINFO(profiler),
	PHP_PROFILER_VERSION,
	PHP_MODULE_GLOBALS(profiler),
	PHP_GINIT(profiler),
	PHP_GSHUTDOWN(profiler),
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(profiler),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_PROFILER
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(profiler)
#endif
