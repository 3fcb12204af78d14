#include "ext/config/settings.h"

#include "ext/config/detail_settings.h"
#include "ext/config/globals.h"
#include "ext/config/setting_checks.h"
#include "ext/config/xdebug_compat.h"
#include "os/stubs.h"

/* Off, unless Xdebug's settings say otherwise. A pool that says "off" means it. */
#define MODE_UNSET (-1)

/* In the order of its enum. */
static const char *const mode_names[] = {"off", "profile", "sample", "memory", "native", NULL};
static int mode_from_environment = -1;
/* The only mode whose hooks this process has. */
static profiler_mode starting_mode;
static bool mode_from_xdebug;

static int parse_mode(const char *name, const char *value)
{
	int mode = setting_parse_choice(name, value, mode_names);

	if (mode == MODE_NATIVE && !STUBS_SUPPORTED) {
		setting_refuse(name, value, "that mode needs Linux on x86-64 or arm64; use profile");
		return -1;
	}
	return mode;
}

static ZEND_INI_MH(on_update_mode)
{
	int mode = parse_mode(ZSTR_VAL(entry->name), setting_word(new_value, "off", "1"));

	if (mode < 0) {
		return FAILURE;
	}
	if (setting_is_late(stage) && mode != MODE_OFF && mode != starting_mode) {
		return setting_refuse(ZSTR_VAL(entry->name), setting_text(new_value),
			"PHP takes hooks only at start-up, so set the mode in php.ini, and let pools and directories "
			"choose "
			"profiler.start_with_request or mode=off");
	}
	*(int *) ZEND_INI_GET_ADDR() = mode == MODE_OFF && !setting_is_late(stage) ? MODE_UNSET : mode;
	return SUCCESS;
}

#define ENTRY(name, default_value, where, handler, field) \
	STD_PHP_INI_ENTRY("profiler." name, default_value, where, handler, settings.field, \
		zend_profiler_globals, profiler_globals)
#define SWITCH(name, default_value, where, handler, field) \
	STD_PHP_INI_BOOLEAN("profiler." name, default_value, where, handler, settings.field, \
		zend_profiler_globals, profiler_globals)

#define BEFORE_THE_SCRIPT (PHP_INI_SYSTEM | PHP_INI_PERDIR)

/* clang-format off */
PHP_INI_BEGIN()
	ENTRY("mode", "off", BEFORE_THE_SCRIPT, on_update_mode, mode)
	ENTRY("start_with_request", "yes", BEFORE_THE_SCRIPT, on_update_start, start_with_request)
	STD_PHP_INI_ENTRY_EX("profiler.trigger_value", "", BEFORE_THE_SCRIPT, OnUpdateString, settings.trigger_value,
		zend_profiler_globals, profiler_globals, settings_display_secret)
	ENTRY("request_share", "auto", BEFORE_THE_SCRIPT, on_update_share, request_share)
	ENTRY("slower_than_ms", "0", PHP_INI_ALL, on_update_duration, slower_than_ms)
	ENTRY("max_files", "auto", BEFORE_THE_SCRIPT, on_update_max_files, max_files)
	ENTRY("log", "", BEFORE_THE_SCRIPT, on_update_log, log)
	SWITCH("xdebug_settings", "0", BEFORE_THE_SCRIPT, on_update_startup_switch, xdebug_settings)
	ENTRY("clock", "auto", BEFORE_THE_SCRIPT, on_update_clock, clock)
	ENTRY("output_dir", "", PHP_INI_ALL, on_update_output_dir, output_dir)
	ENTRY("output_name", DEFAULT_OUTPUT_NAME, PHP_INI_ALL, on_update_output_name, output_name)
	ENTRY("format", "cachegrind", PHP_INI_ALL, on_update_format, format)
	SWITCH("use_compression", "0", PHP_INI_ALL, on_update_compression, use_compression)
	SWITCH("compensate", "1", PHP_INI_ALL, on_update_switch, compensate)
	ENTRY("details", "", BEFORE_THE_SCRIPT, on_update_details, details)
	ENTRY("detail_functions", "", BEFORE_THE_SCRIPT, on_update_detail_functions, detail_functions)
	ENTRY("detail_limit", "2000", BEFORE_THE_SCRIPT, on_update_detail_limit, detail_limit)
	ENTRY("sample_interval_us", "1000", PHP_INI_ALL, on_update_sample_interval, sample_interval_us)
	ENTRY("sample_clock", "wall", PHP_INI_ALL, on_update_sample_clock, sample_clock)
	ENTRY("sample_timer", "auto", PHP_INI_ALL, on_update_sample_timer, sample_timer)
	ENTRY("period_seconds", "0", PHP_INI_ALL, on_update_duration, period_seconds)
	ENTRY("memory_sample_bytes", "0", PHP_INI_ALL, on_update_memory_sample, memory_sample_bytes)
	ENTRY("path_memory", "64M", PHP_INI_ALL, on_update_path_memory, path_memory_bytes)
	ENTRY("snapshot_signal", "", PHP_INI_SYSTEM, on_update_snapshot_signal, snapshot_signal)
PHP_INI_END()
/* clang-format on */

void settings_startup(int module_number, int module_type)
{
	const char *mode = getenv("PROFILER_MODE");

	zend_register_ini_entries_ex(ini_entries, module_number, module_type);
	mode_from_environment = mode && mode[0] ? parse_mode("PROFILER_MODE", mode) : -1;
	mode_from_xdebug =
		xdebug_compat_startup(module_number, module_type) && !cfg_get_entry(ZEND_STRL("profiler.mode"));
	starting_mode = settings_mode();
}

void settings_shutdown(int module_number, int module_type)
{
	zend_unregister_ini_entries_ex(module_number, module_type);
}

profiler_mode settings_mode(void)
{
	if (mode_from_environment >= 0) {
		return (profiler_mode) mode_from_environment;
	}
	if (SETTING(mode) == MODE_UNSET) {
		return mode_from_xdebug ? MODE_PROFILE : MODE_OFF;
	}
	return (profiler_mode) SETTING(mode);
}

const char *settings_default_of(const char *name)
{
	const zend_ini_entry_def *entry = ini_entries;

	while (strcmp(entry->name, name) != 0) {
		entry++;
	}
	return entry->value;
}

const char *settings_mode_name(profiler_mode mode)
{
	return mode_names[mode];
}
