#include "base/page_pool.h"
#include "ext/config/folders.h"
#include "ext/config/globals.h"
#include "ext/config/status.h"
#include "ext/config/xdebug_compat.h"
#include "ext/hooks/ending.h"
#include "ext/naming/details/details.h"
#include "ext/naming/functions.h"
#include "ext/session/activation.h"
#include "ext/session/control/control.h"
#include "ext/session/emergency.h"
#include "ext/session/heap_snapshots.h"
#include "ext/session/jobs/jobs.h"
#include "ext/session/labels.h"
#include "ext/session/recorder.h"
#include "ext/userland.h"
#include "ext/zend/callgrind.h"
#include "ext/zend/request.h"
#include "os/private_tmp.h"
#include "os/stubs.h"

#include "ext/standard/info.h"

ZEND_DECLARE_MODULE_GLOBALS(profiler)

/* The modes whose hooks this process has. It ends with NULL. */
static const capture_mode *modes[MODE_COUNT];
/* Whether any of them makes recordings, and names details. */
static bool records, has_details;
static bool has_hooks;

#define TELL_MODES(event) \
	for (const capture_mode *const *mode = modes; *mode; mode++) { \
		if ((*mode)->event) { \
			(*mode)->event(); \
		} \
	}

ZEND_TLS bool request_has_code;

static PHP_GINIT_FUNCTION(profiler)
{
#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*profiler_globals = (zend_profiler_globals){
		.first_heap = zend_mm_get_heap(),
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

static int late_startup(zend_extension *extension)
{
	bool reports_returns = false;

	hooks_late_startup();
	for (const capture_mode *const *mode = modes; has_details && *mode; mode++) {
		reports_returns |= (*mode)->subscription->on_detailed_return != NULL;
	}
	if (has_details) {
		details_follow_built_ins(reports_returns);
	}
	if (records) {
		recorder_startup();
	}
	TELL_MODES(late_startup);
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

	hooks_startup();
	functions_startup();
	zend_register_extension(&hooks, NULL);
	TELL_MODES(startup);
	jobs_startup();
	for (const capture_mode *const *mode = modes; records && *mode; mode++) {
		hooks_subscribe((*mode)->subscription);
		hooks_subscribe(&(subscription){.defers_work = !(*mode)->forked});
	}
	/* Listeners hear of a fork in reverse order, and the guard must be taken last. */
	control_startup();
	if (records) {
		ending_startup();
		emergency_startup();
	}
}

static void find_modes(void)
{
	size_t count = 0;

	records = has_details = false;
	for (profiler_mode mode = MODE_OFF; mode < MODE_COUNT; mode++) {
		if (settings_list_mode(mode)) {
			modes[count++] = capture_modes[mode];
			records |= capture_modes[mode]->open != NULL;
			has_details |= capture_modes[mode]->has_details;
		}
	}
	modes[count] = NULL;
}

static PHP_MINIT_FUNCTION(profiler)
{
	folders_startup();
	settings_startup(module_number, type);
	userland_startup(type);
	stopwatch_startup(type);
	callgrind_startup();
	heap_snapshots_startup();
	find_modes();
	has_hooks = modes[0] || SETTING(control);
	if (has_hooks) {
		install_hooks();
	}
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(profiler)
{
	control_shutdown();
	TELL_MODES(shutdown);
	if (records) {
		emergency_shutdown();
		ending_shutdown();
	}
	settings_shutdown(module_number, type);
	page_pool_close();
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
	folders_request_start();
	TELL_MODES(request_start);
	/* After the tracer's calibration, whose code is not the request's. */
	functions_request_start(has_details && settings_mode() != MODE_OFF);
	if (has_hooks) {
		hooks_request_start();
		jobs_request_start();
	}
	if (records) {
		ending_request_start();
		output_request_start();
		emergency_request_start();
	}
	/* Opcache runs its preload script as a request, during start-up. */
	if (!php_during_module_startup()) {
		activation_request_start();
		control_request_start();
	}
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(profiler)
{
	request_shutdown();
	TELL_MODES(request_shutdown);
	request_has_code = request_is_web() || functions_saw_code();
	return SUCCESS;
}

/* PHP code still runs after RSHUTDOWN, in session handlers and stream wrappers. Here it is all over. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(profiler)
{
	callgrind_request_end();
	TELL_MODES(request_end);
	jobs_request_end(request_has_code);
	if (records) {
		if (request_has_code) {
			recorder_finish(ending_describe());
		} else {
			/* Such as `php -v`. */
			recorder_discard();
		}
		emergency_request_end();
		recorder_request_end();
	}
	control_request_end();
	labels_clear();
	functions_request_end();
	return SUCCESS;
}

static PHP_MINFO_FUNCTION(profiler)
{
	char folder[FILE_PATH_BYTES], buffer[FILE_PATH_BYTES];
	char mode_names[64];
	text real_folder = TEXT_IN(buffer), listed = TEXT_IN(mode_names);

	settings_add_modes(&listed);
	folders_resolve(folder, SETTING(output_dir));
	private_tmp_locate(&real_folder, folder);
	php_info_print_table_start();
	php_info_print_table_row(2, "Version", PHP_PROFILER_VERSION);
	php_info_print_table_row(2, "Mode", listed.bytes);
	php_info_print_table_row(2, "Clock", stopwatch_clock_name());
	php_info_print_table_row(2, "Output folder", folder);
	if (strcmp(real_folder.bytes, folder) != 0) {
		php_info_print_table_row(2, "Output folder outside systemd's PrivateTmp", real_folder.bytes);
	}
	php_info_print_table_row(2, "This request", status_reason());
	if (recorder_path()) {
		php_info_print_table_row(2, "Profile file", recorder_path());
	}
	php_info_print_table_row(2, "Compression", sink_can_gzip() ? "gzip" : "unavailable (built without zlib)");
	php_info_print_table_row(2, "Valgrind support", callgrind_describe_support());
	php_info_print_table_row(
		2, "Native mode", STUBS_SUPPORTED ? "available" : "unavailable: it needs Linux on x86-64 or arm64");
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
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
