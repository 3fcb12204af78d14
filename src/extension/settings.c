#include "extension/settings.h"

#include "extension/globals.h"
#include "extension/log.h"
#include "extension/output.h"
#include "extension/xdebug_compat.h"
#include "format/sink.h"
#include "os/stubs.h"
#include "os/text.h"

#ifndef PHP_WIN32
#include "os/signals.h"
#endif

/* Off, unless Xdebug's settings say otherwise. A pool that says "off" means it. */
#define MODE_UNSET (-1)

#define LEAST_SAMPLE_INTERVAL_US 50
#define LEAST_PATH_MEMORY_BYTES ((zend_long) 64 * 1024)

/* In the order of their enums. */
static const char *const mode_names[] = {"off", "profile", "sample", "memory", "native", NULL};
static const char *const sample_clock_names[] = {"wall", "cpu", NULL};
static const char *const sample_timer_names[] = {"auto", "portable", NULL};
static const char *const clock_names[] = {"auto", "monotonic", NULL};

static const char *const start_names[] = {"yes", "trigger", "no", NULL};

static int mode_from_environment = -1;
/* The only mode whose hooks this process has. */
static profiler_mode starting_mode;
static bool mode_from_xdebug;

static zend_result refuse(const char *name, const char *value, const char *fix)
{
	log_problem("%s=%s is ignored: %s", name, value, fix);
	return FAILURE;
}

/* The index of `value` in `choices`, or -1 after a log line. */
static int parse_choice(const char *name, const char *value, const char *const *choices)
{
	char buffer[128];
	text fix = TEXT_IN(buffer);

	for (int i = 0; choices[i]; i++) {
		if (strcasecmp(value, choices[i]) == 0) {
			return i;
		}
		text_add(&fix, i == 0 ? "use " : choices[i + 1] ? ", " : " or ");
		text_add(&fix, choices[i]);
	}
	refuse(name, value, fix.bytes);
	return -1;
}

static int parse_mode(const char *name, const char *value)
{
	int mode = parse_choice(name, value, mode_names);

	if (mode == MODE_NATIVE && !STUBS_SUPPORTED) {
		refuse(name, value, "that mode needs Linux on x86-64 or arm64; use profile");
		return -1;
	}
	return mode;
}

static zend_result set_choice(
	int *setting, const zend_ini_entry *entry, const char *value, const char *const *choices)
{
	int choice = parse_choice(ZSTR_VAL(entry->name), value, choices);

	if (choice < 0) {
		return FAILURE;
	}
	*setting = choice;
	return SUCCESS;
}

static const char *text_of(const zend_string *value)
{
	return value ? ZSTR_VAL(value) : "";
}

/* The ini parser turns a bare "off" or "no" into nothing, and "yes" into 1. */
static const char *word_of(const zend_string *value, const char *for_false, const char *for_true)
{
	const char *word = text_of(value);

	return !word[0] || strcmp(word, "0") == 0 ? for_false : strcmp(word, "1") == 0 ? for_true : word;
}

/* An FPM pool, a virtual host or a directory is setting it. */
static bool is_after_startup(int stage)
{
	return stage & (ZEND_INI_STAGE_ACTIVATE | ZEND_INI_STAGE_HTACCESS | ZEND_INI_STAGE_RUNTIME);
}

static zend_result refuse_as_late(const zend_ini_entry *entry, const zend_string *value)
{
	return refuse(ZSTR_VAL(entry->name), text_of(value),
		"PHP needs it at start-up, so set it in php.ini and not for a pool or a directory");
}

static ZEND_INI_MH(on_update_mode)
{
	int mode = parse_mode(ZSTR_VAL(entry->name), word_of(new_value, "off", "1"));

	if (mode < 0) {
		return FAILURE;
	}
	if (is_after_startup(stage) && mode != MODE_OFF && mode != starting_mode) {
		return refuse(ZSTR_VAL(entry->name), text_of(new_value),
			"PHP takes hooks only at start-up, so set the mode in php.ini, and let pools and directories "
			"choose "
			"profiler.start_with_request or mode=off");
	}
	*(int *) ZEND_INI_GET_ADDR() = mode == MODE_OFF && !is_after_startup(stage) ? MODE_UNSET : mode;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_clock)
{
	return is_after_startup(stage)
		? refuse_as_late(entry, new_value)
		: set_choice((int *) ZEND_INI_GET_ADDR(), entry, text_of(new_value), clock_names);
}

static ZEND_INI_MH(on_update_start)
{
	const char *word = word_of(new_value, "no", "yes");

	return set_choice(
		(int *) ZEND_INI_GET_ADDR(), entry, strcasecmp(word, "default") == 0 ? "yes" : word, start_names);
}

static ZEND_INI_MH(on_update_sample_clock)
{
	return set_choice((int *) ZEND_INI_GET_ADDR(), entry, text_of(new_value), sample_clock_names);
}

static ZEND_INI_MH(on_update_sample_timer)
{
	return set_choice((int *) ZEND_INI_GET_ADDR(), entry, text_of(new_value), sample_timer_names);
}

static bool parse_number(const zend_string *value, double highest, double *number)
{
	const char *end;

	*number = zend_strtod(text_of(value), &end);
	return !*end && *number >= 0 && *number <= highest;
}

static bool is_auto(const zend_string *value)
{
	return strcasecmp(text_of(value), "auto") == 0;
}

static ZEND_INI_MH(on_update_share)
{
	double share = SETTING_AUTO;

	if (!is_auto(new_value) && !parse_number(new_value, 1, &share)) {
		return refuse(
			ZSTR_VAL(entry->name), text_of(new_value), "use a number from 0 to 1, such as 0.01, or auto");
	}
	*(double *) ZEND_INI_GET_ADDR() = share;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_duration)
{
	double duration;

	if (!parse_number(new_value, INT32_MAX, &duration)) {
		return refuse(ZSTR_VAL(entry->name), text_of(new_value),
			strstr(ZSTR_VAL(entry->name), "_ms") ? "use a number of milliseconds, without a unit"
												 : "use a number of seconds, without a unit");
	}
	*(double *) ZEND_INI_GET_ADDR() = duration;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_sample_interval)
{
	double microseconds;

	if (!parse_number(new_value, INT32_MAX, &microseconds) || microseconds < LEAST_SAMPLE_INTERVAL_US ||
		microseconds != floor(microseconds)) {
		return refuse(
			ZSTR_VAL(entry->name), text_of(new_value), "use a whole number of microseconds, 50 or more");
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = (zend_long) microseconds;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_max_files)
{
	double count = SETTING_AUTO;

	if (!is_auto(new_value) && (!parse_number(new_value, INT32_MAX, &count) || count != floor(count))) {
		return refuse(ZSTR_VAL(entry->name), text_of(new_value), "use a whole number, 0 for no cap, or auto");
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = (zend_long) count;
	return SUCCESS;
}

/* PHP's own handler reads any unknown word as "off". */
static ZEND_INI_MH(on_update_switch)
{
	static const char *const words[] = {"", "0", "1", "off", "on", "no", "yes", "false", "true", "none"};

	for (size_t i = 0; i < sizeof(words) / sizeof(*words); i++) {
		if (strcasecmp(text_of(new_value), words[i]) == 0) {
			*(bool *) ZEND_INI_GET_ADDR() = new_value && zend_ini_parse_bool(new_value);
			return SUCCESS;
		}
	}
	return refuse(ZSTR_VAL(entry->name), ZSTR_VAL(new_value), "use 0 or 1");
}

static ZEND_INI_MH(on_update_startup_switch)
{
	return is_after_startup(stage) ? refuse_as_late(entry, new_value)
								   : on_update_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_MH(on_update_compression)
{
	if (new_value && zend_ini_parse_bool(new_value) && !sink_can_gzip()) {
		return refuse(ZSTR_VAL(entry->name), ZSTR_VAL(new_value),
			"install zlib's headers and build the profiler again");
	}
	return on_update_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

/* NULL after a log line. */
static const profile_format *parse_format(const char *setting, const char *value, span word)
{
	char buffer[160];
	text fix = TEXT_IN(buffer);

	for (const profile_format *format = profile_formats; format->name; format++) {
		if (zend_binary_strcasecmp(word.bytes, word.length, format->name, strlen(format->name)) == 0) {
			if (format->gzipped && !sink_can_gzip()) {
				refuse(setting, value, "install zlib's headers and build the profiler again");
				return NULL;
			}
			return format;
		}
		text_add(&fix, format == profile_formats ? "use " : format[1].name ? ", " : " or ");
		text_add(&fix, format->name);
	}
	text_add(&fix, ", or several with commas between them");
	refuse(setting, value, fix.bytes);
	return NULL;
}

static ZEND_INI_MH(on_update_format)
{
	const char *rest = text_of(new_value);
	format_list list = {0};

	do {
		rest += strspn(rest, " ");

		span word = {rest, strcspn(rest, ",")};
		rest += word.length;
		while (word.length && word.bytes[word.length - 1] == ' ') {
			word.length--;
		}

		const profile_format *format = parse_format(ZSTR_VAL(entry->name), text_of(new_value), word);
		if (!format) {
			return FAILURE;
		}
		if (!format_list_has(&list, format)) {
			list.formats[list.count++] = format;
		}
	} while (*rest++);
	*(format_list *) ZEND_INI_GET_ADDR() = list;
	return SUCCESS;
}

/* -1 if it is no size. */
static zend_long parse_bytes(zend_string *value)
{
	zend_string *error = NULL;
	zend_long bytes = value ? zend_ini_parse_quantity(value, &error) : 0;

	if (error) {
		zend_string_release(error);
		return -1;
	}
	return bytes;
}

static ZEND_INI_MH(on_update_memory_sample)
{
	zend_long bytes = parse_bytes(new_value);

	if (bytes < 0 || bytes > INT32_MAX) {
		return refuse(
			ZSTR_VAL(entry->name), text_of(new_value), "use a size below 2G, such as 512K, or 0 to be exact");
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = bytes;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_path_memory)
{
	zend_long bytes = parse_bytes(new_value);

	if (bytes < LEAST_PATH_MEMORY_BYTES) {
		return refuse(ZSTR_VAL(entry->name), text_of(new_value), "use a size of 64K or more, such as 64M");
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = bytes;
	return SUCCESS;
}

static ZEND_INI_MH(on_update_snapshot_signal)
{
	const char *name = text_of(new_value);
	int number = 0;

	if (name[0] && strcmp(name, "0") != 0) {
#ifdef PHP_WIN32
		return refuse(ZSTR_VAL(entry->name), name, "Windows has no signals");
#else
		number = signal_parse(name);
		if (!number) {
			return refuse(
				ZSTR_VAL(entry->name), name, "use USR1, USR2, QUIT, WINCH, URG or RTMIN+1 and above");
		}
#endif
	}
	*(int *) ZEND_INI_GET_ADDR() = number;
	return SUCCESS;
}

/* A script must not use the profiler to write where it could not write itself. */
static bool escapes_open_basedir(const char *output_dir, int stage)
{
	char folder[FILE_PATH_BYTES];

	if (!(stage & (ZEND_INI_STAGE_RUNTIME | ZEND_INI_STAGE_HTACCESS))) {
		return false;
	}
	output_resolve_folder(folder, output_dir);
	return php_check_open_basedir_ex(folder, 0) != 0;
}

static ZEND_INI_MH(on_update_output_dir)
{
	if (escapes_open_basedir(text_of(new_value), stage)) {
		return refuse(ZSTR_VAL(entry->name), text_of(new_value), "use a folder within open_basedir");
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_MH(on_update_log)
{
	const char *path = text_of(new_value);

	if (path[0] && !IS_ABSOLUTE_PATH(path, strlen(path))) {
		return refuse(ZSTR_VAL(entry->name), path, "give the absolute path of a file, such as /dev/stderr");
	}
	if (path[0] && escapes_open_basedir(path, stage)) {
		return refuse(ZSTR_VAL(entry->name), path, "use a file within open_basedir");
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_DISP(settings_display_secret)
{
	const zend_string *value =
		type == ZEND_INI_DISPLAY_ORIG && ini_entry->modified ? ini_entry->orig_value : ini_entry->value;

	PUTS(text_of(value)[0] ? "(hidden)" : "no value");
}

static ZEND_INI_MH(on_update_output_name)
{
	const char *name = text_of(new_value);

	if (!name[0] || strchr(name, '/') || strchr(name, DEFAULT_SLASH)) {
		return refuse(
			ZSTR_VAL(entry->name), name, "give a file name, and put its folder in profiler.output_dir");
	}
	if (escapes_open_basedir(SETTING(output_dir), stage)) {
		return refuse(
			ZSTR_VAL(entry->name), name, "first set profiler.output_dir to a folder within open_basedir");
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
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
