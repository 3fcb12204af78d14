#include "extension/settings.h"

#include "extension/globals.h"
#include "extension/log.h"
#include "extension/output.h"
#include "format/sink.h"
#include "os/text.h"

#ifndef PHP_WIN32
#include "os/signals.h"
#endif

#define LEAST_PATH_MEMORY_BYTES ((zend_long) 64 * 1024)

/* In the order of their enums. */
static const char *const mode_names[] = {"off", "profile", NULL};
static const char *const clock_names[] = {"auto", "monotonic", NULL};

static int mode_from_environment = -1;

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

static ZEND_INI_MH(on_update_mode)
{
	/* The ini parser turns a bare "off" into nothing. */
	bool off = !text_of(new_value)[0] || zend_string_equals_literal(new_value, "0");

	return set_choice((int *) ZEND_INI_GET_ADDR(), entry, off ? "off" : ZSTR_VAL(new_value), mode_names);
}

static ZEND_INI_MH(on_update_clock)
{
	return set_choice((int *) ZEND_INI_GET_ADDR(), entry, text_of(new_value), clock_names);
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

static ZEND_INI_MH(on_update_compression)
{
	if (new_value && zend_ini_parse_bool(new_value) && !sink_can_gzip()) {
		return refuse(ZSTR_VAL(entry->name), ZSTR_VAL(new_value),
			"install zlib's headers and build the profiler again");
	}
	return on_update_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_MH(on_update_path_memory)
{
	zend_string *error = NULL;
	zend_long bytes = new_value ? zend_ini_parse_quantity(new_value, &error) : 0;

	if (error) {
		zend_string_release(error);
		bytes = 0;
	}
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

/* clang-format off */
PHP_INI_BEGIN()
	ENTRY("mode", "off", PHP_INI_SYSTEM, on_update_mode, mode)
	ENTRY("clock", "auto", PHP_INI_SYSTEM, on_update_clock, clock)
	ENTRY("output_dir", "", PHP_INI_ALL, on_update_output_dir, output_dir)
	ENTRY("output_name", DEFAULT_OUTPUT_NAME, PHP_INI_ALL, on_update_output_name, output_name)
	SWITCH("use_compression", "0", PHP_INI_ALL, on_update_compression, use_compression)
	SWITCH("compensate", "1", PHP_INI_ALL, on_update_switch, compensate)
	ENTRY("path_memory", "64M", PHP_INI_ALL, on_update_path_memory, path_memory_bytes)
	ENTRY("snapshot_signal", "", PHP_INI_SYSTEM, on_update_snapshot_signal, snapshot_signal)
PHP_INI_END()
/* clang-format on */

void settings_startup(int module_number, int module_type)
{
	const char *mode = getenv("PROFILER_MODE");

	zend_register_ini_entries_ex(ini_entries, module_number, module_type);
	mode_from_environment = mode && mode[0] ? parse_choice("PROFILER_MODE", mode, mode_names) : -1;
}

void settings_shutdown(int module_number, int module_type)
{
	zend_unregister_ini_entries_ex(module_number, module_type);
}

profiler_mode settings_mode(void)
{
	return (profiler_mode) (mode_from_environment >= 0 ? mode_from_environment : SETTING(mode));
}

const char *settings_mode_name(profiler_mode mode)
{
	return mode_names[mode];
}
