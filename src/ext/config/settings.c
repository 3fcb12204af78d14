#include "ext/config/settings.h"

#include "ext/config/globals.h"
#include "ext/config/setting_checks.h"
#include "ext/config/xdebug_compat.h"
#include "os/stubs.h"

#define MOST_DETAILS 1000000
#define MODE_NAME(constant, name, mode) name,

/* In the order of their enums. */
static const char *const mode_names[] = {"off", CAPTURE_MODES(MODE_NAME) NULL};
static const char *const sample_clocks[] = {"wall", "cpu", NULL};
static const char *const sample_timers[] = {"auto", "portable", NULL};
static const char *const clocks[] = {"auto", "monotonic", NULL};
static const char *const starts[] = {"yes", "trigger", "no", NULL};

static const number_range shares = {0, 1, true, "use a number from 0 to 1, such as 0.01, or auto"};
static const number_range milliseconds = {
	0, INT32_MAX, false, "use a number of milliseconds, without a unit"};
static const number_range seconds = {0, INT32_MAX, false, "use a number of seconds, without a unit"};
static const number_range intervals = {
	50, INT32_MAX, false, "use a whole number of microseconds, 50 or more"};
static const number_range file_caps = {0, INT32_MAX, true, "use a whole number, 0 for no cap, or auto"};
static const number_range detail_caps = {
	1, MOST_DETAILS, false, "use a whole number from 1 to " ZEND_TOSTR(MOST_DETAILS)};
static const number_range sample_sizes = {
	0, INT32_MAX, false, "use a size below 2G, such as 512K, or 0 to be exact"};
static const number_range path_sizes = {
	65536, ZEND_LONG_MAX, false, "use a size of 64K or more, such as 64M"};

static mode_list modes_from_environment;
/* A bit for each mode whose hooks this process has. */
static unsigned starting_modes;
static bool mode_from_xdebug;

static bool parse_modes(const char *name, const char *value, mode_list *modes)
{
	bool stands_alone = false;
	slice word;

	*modes = (mode_list){0};
	for (const char *rest = value; setting_next_item(&rest, &word);) {
		profiler_mode mode = MODE_OFF;

		while (mode_names[mode] && !setting_word_is(word, mode_names[mode])) {
			mode++;
		}
		if (!mode_names[mode]) {
			setting_parse_choice(name, value, mode_names);
			return false;
		}
		stands_alone |= mode == MODE_OFF || mode == MODE_NATIVE;
		modes->first = modes->listed ? modes->first : mode;
		modes->listed |= mode == MODE_OFF ? 0 : 1U << mode;
	}
	if (stands_alone && strchr(value, ',')) {
		setting_refuse(name, value, "only profile, sample and memory can be listed together");
		return false;
	}
	if (modes->first == MODE_NATIVE && !STUBS_SUPPORTED) {
		setting_refuse(name, value, "that mode needs Linux on x86-64 or arm64; use profile");
		return false;
	}
	return true;
}

static ZEND_INI_MH(on_update_mode)
{
	mode_list modes;

	if (!parse_modes(ZSTR_VAL(entry->name), setting_word(new_value, "off", "1"), &modes)) {
		return FAILURE;
	}
	if (setting_is_late(stage) && (modes.listed & ~starting_modes)) {
		return setting_refuse(ZSTR_VAL(entry->name), setting_text(new_value),
			"PHP takes hooks only at start-up, so set the mode in php.ini, and let pools and directories "
			"choose profiler.start_with_request or mode=off");
	}
	modes.is_unset = !modes.listed && !setting_is_late(stage);
	*(mode_list *) ZEND_INI_GET_ADDR() = modes;
	return SUCCESS;
}

static mode_list modes_in_force(void)
{
	if (!modes_from_environment.is_unset) {
		return modes_from_environment;
	}
	return SETTING(mode).is_unset && mode_from_xdebug
		? (mode_list){.first = MODE_PROFILE, .listed = 1U << MODE_PROFILE}
		: SETTING(mode);
}

#ifdef ZTS
#define GLOBALS &profiler_globals_id
#else
#define GLOBALS &profiler_globals
#endif

#define LIMITED(name, default_value, where, handler, field, limits) \
	ZEND_INI_ENTRY3("profiler." name, default_value, where, handler, \
		(void *) offsetof(zend_profiler_globals, settings.field), GLOBALS, (void *) (limits))
#define ENTRY(name, default_value, where, handler, field) \
	LIMITED(name, default_value, where, handler, field, NULL)
#define SWITCH(name, default_value, where, handler, field) \
	STD_PHP_INI_BOOLEAN("profiler." name, default_value, where, handler, settings.field, \
		zend_profiler_globals, profiler_globals)

#define BEFORE_THE_SCRIPT (PHP_INI_SYSTEM | PHP_INI_PERDIR)

/* clang-format off */
PHP_INI_BEGIN()
	ENTRY("mode", "off", BEFORE_THE_SCRIPT, on_update_mode, mode)
	LIMITED("start_with_request", "yes", BEFORE_THE_SCRIPT, on_update_start, start_with_request, starts)
	STD_PHP_INI_ENTRY_EX("profiler.trigger_value", "", BEFORE_THE_SCRIPT, OnUpdateString, settings.trigger_value,
		zend_profiler_globals, profiler_globals, settings_display_secret)
	LIMITED("request_share", "auto", BEFORE_THE_SCRIPT, on_update_number, request_share, &shares)
	LIMITED("slower_than_ms", "0", PHP_INI_ALL, on_update_number, slower_than_ms, &milliseconds)
	LIMITED("max_files", "auto", BEFORE_THE_SCRIPT, on_update_count, max_files, &file_caps)
	ENTRY("log", "", BEFORE_THE_SCRIPT, on_update_log, log)
	SWITCH("xdebug_settings", "0", BEFORE_THE_SCRIPT, on_update_startup_switch, xdebug_settings)
	LIMITED("clock", "auto", BEFORE_THE_SCRIPT, on_update_startup_choice, clock, clocks)
	ENTRY("output_dir", "", PHP_INI_ALL, on_update_output_dir, output_dir)
	ENTRY("output_name", DEFAULT_OUTPUT_NAME, PHP_INI_ALL, on_update_output_name, output_name)
	ENTRY("format", "cachegrind", PHP_INI_ALL, on_update_format, format)
	SWITCH("use_compression", "0", PHP_INI_ALL, on_update_compression, use_compression)
	SWITCH("compensate", "1", PHP_INI_ALL, on_update_switch, compensate)
	ENTRY("cpu_time", "auto", PHP_INI_ALL, on_update_auto_switch, cpu_time)
	ENTRY("timeline", "auto", PHP_INI_ALL, on_update_auto_switch, timeline)
	ENTRY("details", "", BEFORE_THE_SCRIPT, on_update_details, details)
	ENTRY("detail_functions", "", BEFORE_THE_SCRIPT, on_update_detail_functions, detail_functions)
	LIMITED("detail_limit", "2000", BEFORE_THE_SCRIPT, on_update_count, detail_limit, &detail_caps)
	LIMITED("sample_interval_us", "1000", PHP_INI_ALL, on_update_count, sample_interval_us, &intervals)
	LIMITED("sample_clock", "wall", PHP_INI_ALL, on_update_choice, sample_clock, sample_clocks)
	LIMITED("sample_timer", "auto", PHP_INI_ALL, on_update_choice, sample_timer, sample_timers)
	LIMITED("period_seconds", "0", PHP_INI_ALL, on_update_number, period_seconds, &seconds)
	LIMITED("memory_sample_bytes", "0", PHP_INI_ALL, on_update_size, memory_sample_bytes, &sample_sizes)
	SWITCH("heap_snapshot_on_oom", "0", PHP_INI_ALL, on_update_switch, heap_snapshot_on_oom)
	LIMITED("path_memory", "64M", PHP_INI_ALL, on_update_size, path_memory_bytes, &path_sizes)
	ENTRY("snapshot_signal", "", PHP_INI_SYSTEM, on_update_snapshot_signal, snapshot_signal)
	LIMITED("checkpoint_seconds", "0", PHP_INI_SYSTEM, on_update_number, checkpoint_seconds, &seconds)
	SWITCH("control", "0", PHP_INI_SYSTEM, on_update_control, control)
	ENTRY("each_call", "", PHP_INI_SYSTEM, on_update_each_call, each_call)
PHP_INI_END()
/* clang-format on */

void settings_startup(int module_number, int module_type)
{
	const char *mode = getenv("PROFILER_MODE");

	zend_register_ini_entries_ex(ini_entries, module_number, module_type);
	if (!mode || !mode[0] || !parse_modes("PROFILER_MODE", mode, &modes_from_environment)) {
		modes_from_environment.is_unset = true;
	}
	mode_from_xdebug =
		xdebug_compat_startup(module_number, module_type) && !cfg_get_entry(ZEND_STRL("profiler.mode"));
	starting_modes = modes_in_force().listed;
}

void settings_shutdown(int module_number, int module_type)
{
	zend_unregister_ini_entries_ex(module_number, module_type);
}

profiler_mode settings_mode(void)
{
	return modes_in_force().first;
}

bool settings_list_mode(profiler_mode mode)
{
	return modes_in_force().listed & 1U << mode;
}

profiler_mode settings_find_mode(slice name)
{
	for (profiler_mode mode = MODE_OFF; mode_names[mode]; mode++) {
		if (settings_list_mode(mode) && setting_word_is(name, mode_names[mode])) {
			return mode;
		}
	}
	return MODE_OFF;
}

void settings_add_modes(text *out)
{
	text_add(out, mode_names[settings_mode()]);
	for (profiler_mode mode = MODE_OFF; mode_names[mode]; mode++) {
		if (settings_list_mode(mode) && mode != settings_mode()) {
			text_add(out, ",");
			text_add(out, mode_names[mode]);
		}
	}
}

static bool writes(int format)
{
	return format_list_has(&SETTING(format), &profile_formats[format]);
}

bool settings_want_cpu_time(bool is_lossless)
{
	return SETTING(cpu_time) == SWITCH_AUTO ? is_lossless || writes(FORMAT_phpprof)
											: SETTING(cpu_time) == SWITCH_ON;
}

bool settings_want_timeline(bool is_lossless)
{
	return SETTING(timeline) == SWITCH_AUTO ? is_lossless || writes(FORMAT_phpprof) || writes(FORMAT_trace)
											: SETTING(timeline) == SWITCH_ON;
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
