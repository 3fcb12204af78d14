#include "ext/session/activation.h"
#include "ext/zend/callgrind.h"
#include "ext/naming/functions.h"
#include "ext/capture/memory/tracker.h"
#include "ext/capture/sample/sampler.h"
#include "ext/capture/trace/tracer.h"
#include "ext/session/ending.h"
#include "ext/config/globals.h"
#include "ext/info.h"
#include "ext/hooks/built_ins.h"
#include "ext/session/labels.h"
#include "ext/capture/native/native.h"
#include "ext/output/output.h"
#include "ext/session/recording.h"
#include "ext/zend/request.h"
#include "ext/session/emergency.h"
#include "ext/config/status.h"
#include "ext/userland.h"
#include "ext/config/xdebug_compat.h"

ZEND_DECLARE_MODULE_GLOBALS(profiler)

/* Whose hooks this process has: an engine's, native mode's, or nobody's. */
static const capture_engine *engine;
static bool native;

ZEND_TLS bool request_has_code;

static PHP_GINIT_FUNCTION(profiler)
{
#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*profiler_globals = (zend_profiler_globals){
		.declined_caches = VECTOR_OF(uintptr_t),
		.preloaded_enum_methods = VECTOR_OF(zend_function *),
	};
}

static PHP_GSHUTDOWN_FUNCTION(profiler)
{
	ticker_destroy(profiler_globals->ticker);
	vector_free(&profiler_globals->declined_caches);
	vector_free(&profiler_globals->preloaded_enum_methods);
}

static const capture_engine *engine_for(profiler_mode mode)
{
	switch (mode) {
		case MODE_PROFILE:
			return &tracer_engine;
		case MODE_SAMPLE:
			return &sampler_engine;
		case MODE_MEMORY:
			return &memory_engine;
		default:
			return NULL;
	}
}

static int late_startup(zend_extension *extension)
{
	if (native) {
		native_late_startup();
	} else if (engine->late_startup) {
		engine->late_startup();
	}
	return SUCCESS;
}

static void install_hooks(void)
{
	/* These two hooks exist only for Zend extensions. */
	static zend_extension hooks = {
		.name = "profiler",
		.version = PHP_PROFILER_VERSION,
		.author = "the profiler authors",
		.URL = "",
		.copyright = "MIT licence",
		.startup = late_startup,
		.op_array_ctor = functions_number_code,
	};

	interpose_startup();
	functions_startup();
	zend_register_extension(&hooks, NULL);
	if (native) {
		native_startup();
		return;
	}
	ending_startup();
	recording_startup(engine);
	rescue_startup();
	engine->startup();
}

static PHP_MINIT_FUNCTION(profiler)
{
	output_startup();
	settings_startup(module_number, type);
	userland_startup(type);
	stopwatch_startup(type);
	callgrind_startup();
	engine = engine_for(settings_mode());
	native = settings_mode() == MODE_NATIVE;
	if (engine || native) {
		install_hooks();
	}
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(profiler)
{
	if (native) {
		native_shutdown();
	}
	if (engine) {
		rescue_shutdown();
		ending_shutdown();
	}
	settings_shutdown(module_number, type);
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(profiler)
{
#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	xdebug_compat_request_start();
	request_start();
	status_request_start();
	output_request_start();
	if (engine && engine->request_start) {
		engine->request_start();
	}
	/* After the tracer's calibration, whose code is not the request's. */
	functions_request_start();
	if (native) {
		native_follow_fork();
	}
	if (engine) {
		ending_request_start();
		recording_request_start();
		rescue_listen_for_snapshots();
	}
	/* Opcache runs its preload script as a request, during start-up. */
	if (!php_during_module_startup()) {
		activation_request_start();
	}
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(profiler)
{
	request_shutdown();
	if (engine && engine->request_shutdown) {
		engine->request_shutdown();
	}
	request_has_code = request_is_web() || functions_saw_code();
	return SUCCESS;
}

/* PHP code still runs after RSHUTDOWN, in session handlers and stream wrappers. Here it is all over. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(profiler)
{
	callgrind_request_end();
	if (native) {
		native_follow_fork();
	}
	if (engine) {
		if (request_has_code) {
			recording_finish(ending_describe());
		} else {
			/* Such as `php -v`. */
			recording_discard();
		}
		rescue_request_end();
	}
	labels_clear();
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

/* The engine takes hooks only while it starts. Failing in MINIT would be a fatal error, so a late load gets
 * an entry that the engine turns down with a warning. */
ZEND_DLEXPORT zend_module_entry *get_module(void)
{
	static const zend_module_dep conflicts[] = {ZEND_MOD_CONFLICTS("Core") ZEND_MOD_END};
	static zend_module_entry refused = {STANDARD_MODULE_HEADER_EX, NULL, conflicts, "profiler", NULL, NULL,
		NULL, NULL, NULL, NULL, PHP_PROFILER_VERSION, STANDARD_MODULE_PROPERTIES};

	if (php_during_module_startup()) {
		return &profiler_module_entry;
	}
	if (!zend_hash_str_exists(&module_registry, ZEND_STRL("profiler"))) {
		zend_error(E_CORE_WARNING,
			"profiler cannot be loaded by dl() or by an FPM pool: put extension=profiler in php.ini, or pass "
			"it with -d");
	}
	return &refused;
}
#endif
