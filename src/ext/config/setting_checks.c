#include "ext/config/setting_checks.h"

#include "ext/config/folders.h"
#include "ext/config/function_list.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "base/sink.h"
#include "base/text.h"
#include "model/symbols.h"
#include "os/control/channel.h"

#ifndef PHP_WIN32
#include "os/signals.h"
#endif

/* The name under which the user wrote the value that is being checked, if it is not ours. */
ZEND_TLS const char *written_name;

zend_result setting_refuse(const char *name, const char *value, const char *fix)
{
	log_problem("%s=%s is ignored: %s", written_name ? written_name : name, value, fix);
	return FAILURE;
}

void setting_adopt(zend_string *name, const char *from_name, slice value, int stage)
{
	written_name = from_name;
	zend_alter_ini_entry_chars(name, value.bytes, value.length, ZEND_INI_PERDIR, stage);
	written_name = NULL;
}

static zend_result refuse(const zend_ini_entry *entry, const zend_string *value, const char *fix)
{
	return setting_refuse(ZSTR_VAL(entry->name), setting_text(value), fix);
}

int setting_parse_choice(const char *name, const char *value, const char *const *choices)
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
	setting_refuse(name, value, fix.bytes);
	return -1;
}

static zend_result set_choice(
	int *setting, const zend_ini_entry *entry, const char *value, const char *const *choices)
{
	int choice = setting_parse_choice(ZSTR_VAL(entry->name), value, choices);

	if (choice < 0) {
		return FAILURE;
	}
	*setting = choice;
	return SUCCESS;
}

const char *setting_text(const zend_string *value)
{
	return value ? ZSTR_VAL(value) : "";
}

const char *setting_word(const zend_string *value, const char *for_false, const char *for_true)
{
	const char *word = setting_text(value);

	return !word[0] || strcmp(word, "0") == 0 ? for_false : strcmp(word, "1") == 0 ? for_true : word;
}

bool setting_next_item(const char **rest, slice *item)
{
	if (!*rest) {
		return false;
	}

	const char *start = *rest + strspn(*rest, " ");
	*item = (slice){start, strcspn(start, ",")};
	*rest = start[item->length] ? start + item->length + 1 : NULL;
	while (item->length && item->bytes[item->length - 1] == ' ') {
		item->length--;
	}
	return true;
}

bool setting_is_late(int stage)
{
	return stage & (ZEND_INI_STAGE_ACTIVATE | ZEND_INI_STAGE_HTACCESS | ZEND_INI_STAGE_RUNTIME);
}

static zend_result refuse_as_late(const zend_ini_entry *entry, const zend_string *value)
{
	return refuse(
		entry, value, "PHP needs it at start-up, so set it in php.ini and not for a pool or a directory");
}

ZEND_INI_MH(on_update_choice)
{
	return set_choice((int *) ZEND_INI_GET_ADDR(), entry, setting_text(new_value), mh_arg3);
}

ZEND_INI_MH(on_update_startup_choice)
{
	return setting_is_late(stage) ? refuse_as_late(entry, new_value)
								  : on_update_choice(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_start)
{
	const char *word = setting_word(new_value, "no", "yes");

	return set_choice(
		(int *) ZEND_INI_GET_ADDR(), entry, strcasecmp(word, "default") == 0 ? "yes" : word, mh_arg3);
}

static bool parse_number(const zend_string *value, const number_range *range, double *number)
{
	const char *end;

	if (range->allows_auto && strcasecmp(setting_text(value), "auto") == 0) {
		*number = SETTING_AUTO;
		return true;
	}
	*number = zend_strtod(setting_text(value), &end);
	return !*end && *number >= (double) range->least && *number <= (double) range->most;
}

ZEND_INI_MH(on_update_number)
{
	const number_range *range = mh_arg3;
	double number;

	if (!parse_number(new_value, range, &number)) {
		return refuse(entry, new_value, range->fix);
	}
	*(double *) ZEND_INI_GET_ADDR() = number;
	return SUCCESS;
}

ZEND_INI_MH(on_update_count)
{
	const number_range *range = mh_arg3;
	double count;

	if (!parse_number(new_value, range, &count) || count != floor(count)) {
		return refuse(entry, new_value, range->fix);
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = (zend_long) count;
	return SUCCESS;
}

ZEND_INI_MH(on_update_size)
{
	const number_range *range = mh_arg3;
	zend_string *error = NULL;
	zend_long bytes = new_value ? zend_ini_parse_quantity(new_value, &error) : 0;

	if (error) {
		zend_string_release(error);
		bytes = -1;
	}
	if (bytes < range->least || bytes > range->most) {
		return refuse(entry, new_value, range->fix);
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = bytes;
	return SUCCESS;
}

/* PHP's own handler reads any unknown word as "off". */
static bool parse_switch(zend_string *value, bool *is_on)
{
	static const char *const words[] = {"", "0", "1", "off", "on", "no", "yes", "false", "true", "none"};

	for (size_t i = 0; i < sizeof(words) / sizeof(*words); i++) {
		if (strcasecmp(setting_text(value), words[i]) == 0) {
			*is_on = value && zend_ini_parse_bool(value);
			return true;
		}
	}
	return false;
}

ZEND_INI_MH(on_update_switch)
{
	return parse_switch(new_value, (bool *) ZEND_INI_GET_ADDR()) ? SUCCESS
																 : refuse(entry, new_value, "use 0 or 1");
}

ZEND_INI_MH(on_update_auto_switch)
{
	bool is_auto = strcasecmp(setting_text(new_value), "auto") == 0, is_on = false;

	if (!is_auto && !parse_switch(new_value, &is_on)) {
		return refuse(entry, new_value, "use auto, 0 or 1");
	}
	*(int *) ZEND_INI_GET_ADDR() = is_auto ? SWITCH_AUTO : is_on ? SWITCH_ON : SWITCH_OFF;
	return SUCCESS;
}

ZEND_INI_MH(on_update_startup_switch)
{
	return setting_is_late(stage) ? refuse_as_late(entry, new_value)
								  : on_update_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_compression)
{
	if (new_value && zend_ini_parse_bool(new_value) && !sink_can_gzip()) {
		return refuse(entry, new_value, "install zlib's headers and build the profiler again");
	}
	return on_update_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

/* NULL after a log line. */
static const profile_format *parse_format(const char *setting, const char *value, slice word)
{
	char buffer[160];
	text fix = TEXT_IN(buffer);

	for (const profile_format *format = profile_formats; format->name; format++) {
		if (setting_word_is(word, format->name)) {
			if (format->gzipped && !sink_can_gzip()) {
				setting_refuse(setting, value, "install zlib's headers and build the profiler again");
				return NULL;
			}
			return format;
		}
		text_add(&fix, format == profile_formats ? "use " : format[1].name ? ", " : " or ");
		text_add(&fix, format->name);
	}
	text_add(&fix, ", or several with commas between them");
	setting_refuse(setting, value, fix.bytes);
	return NULL;
}

ZEND_INI_MH(on_update_format)
{
	const char *rest = setting_text(new_value);
	format_list list = {0};
	slice word;

	while (setting_next_item(&rest, &word)) {
		const profile_format *format = parse_format(ZSTR_VAL(entry->name), setting_text(new_value), word);

		if (!format) {
			return FAILURE;
		}
		if (!format_list_has(&list, format)) {
			list.formats[list.count++] = format;
		}
	}
	*(format_list *) ZEND_INI_GET_ADDR() = list;
	return SUCCESS;
}

/* Bits for settings.details, or 0. */
static unsigned parse_kinds(slice word)
{
	static const struct {
		const char *name;
		unsigned kinds;
	} words[] = {
		{"sql", 1U << DETAIL_SQL},
		{"http", 1U << DETAIL_HTTP},
		{"hooks", 1U << DETAIL_HOOK},
		{"urls", 1U << DETAIL_HTTP | DETAILS_URL_PATHS},
		{"cache", 1U << DETAIL_CACHE},
		{"process", 1U << DETAIL_PROCESS},
		{"everything",
			1U << DETAIL_SQL | 1U << DETAIL_HTTP | DETAILS_URL_PATHS | 1U << DETAIL_HOOK |
				1U << DETAIL_CACHE | 1U << DETAIL_PROCESS},
		/* Those who wrote this agreed to no more than these in their files. */
		{"all", 1U << DETAIL_SQL | 1U << DETAIL_HTTP | 1U << DETAIL_HOOK},
	};

	for (size_t i = 0; i < sizeof(words) / sizeof(*words); i++) {
		if (setting_word_is(word, words[i].name)) {
			return words[i].kinds;
		}
	}
	return 0;
}

ZEND_INI_MH(on_update_details)
{
	unsigned kinds = 0;
	slice word;

	for (const char *rest = setting_items(setting_word(new_value, "", "all"));
		 setting_next_item(&rest, &word);) {
		if (!parse_kinds(word)) {
			return refuse(entry, new_value,
				"use sql, http, urls, cache, process or hooks, several with commas between them, or "
				"everything");
		}
		kinds |= parse_kinds(word);
	}
	*(unsigned *) ZEND_INI_GET_ADDR() = kinds;
	return SUCCESS;
}

ZEND_INI_MH(on_update_detail_functions)
{
	listed_function listed;
	slice item;

	for (const char *rest = setting_items(setting_text(new_value)); setting_next_item(&rest, &item);) {
		if (!function_list_parse(item, &listed)) {
			return refuse(entry, new_value,
				"use names such as render or App\\Bus::send with commas between them, and add :2 or :name "
				"for another argument than the first");
		}
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_each_call)
{
	listed_function listed;
	slice item, properties;
	int count = 0;

	if (setting_is_late(stage)) {
		return refuse_as_late(entry, new_value);
	}
	for (const char *rest = setting_items(setting_text(new_value)); setting_next_item(&rest, &item);) {
		if (!function_list_parse_with_properties(item, &listed, &properties)) {
			return refuse(entry, new_value,
				"use names such as work or App\\Worker::handle with commas between them, and add :job or "
				":envelope.message for the argument that names the job");
		}
		if (++count > MOST_EACH_CALL_FUNCTIONS) {
			return refuse(
				entry, new_value, "list at most " ZEND_TOSTR(MOST_EACH_CALL_FUNCTIONS) " functions");
		}
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_snapshot_signal)
{
	const char *name = setting_text(new_value);
	int number = 0;

	if (name[0] && strcmp(name, "0") != 0) {
#ifdef PHP_WIN32
		return refuse(entry, new_value, "Windows has no signals");
#else
		number = signal_parse(name);
		if (!number) {
			return refuse(entry, new_value, "use USR1, USR2, QUIT, WINCH, URG or RTMIN+1 and above");
		}
#endif
	}
	*(int *) ZEND_INI_GET_ADDR() = number;
	return SUCCESS;
}

ZEND_INI_MH(on_update_control)
{
	if (new_value && zend_ini_parse_bool(new_value) && !CHANNEL_SUPPORTED) {
		return refuse(entry, new_value, "it needs Linux");
	}
	return on_update_startup_switch(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static bool is_untrusted(int stage)
{
	return stage & (ZEND_INI_STAGE_RUNTIME | ZEND_INI_STAGE_HTACCESS);
}

/* Only for an early message. What counts is the check at the time of writing: see folders.h. */
static bool escapes_open_basedir(const char *output_dir, int stage)
{
	char folder[FILE_PATH_BYTES];

	if (!is_untrusted(stage)) {
		return false;
	}
	folders_resolve(folder, output_dir);
	return php_check_open_basedir_ex(folder, 0) != 0;
}

ZEND_INI_MH(on_update_output_dir)
{
	if (escapes_open_basedir(setting_text(new_value), stage)) {
		return refuse(entry, new_value, "use a folder within open_basedir");
	}
	SETTING(output_dir_is_untrusted) = is_untrusted(stage);
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_log)
{
	const char *path = setting_text(new_value);

	if (path[0] && !IS_ABSOLUTE_PATH(path, strlen(path))) {
		return refuse(entry, new_value, "give the absolute path of a file, such as /dev/stderr");
	}
	if (path[0] && escapes_open_basedir(path, stage)) {
		return refuse(entry, new_value, "use a file within open_basedir");
	}
	SETTING(log_is_untrusted) = is_untrusted(stage);
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_DISP(settings_display_secret)
{
	const zend_string *value =
		type == ZEND_INI_DISPLAY_ORIG && ini_entry->modified ? ini_entry->orig_value : ini_entry->value;

	PUTS(setting_text(value)[0] ? "(hidden)" : "no value");
}

ZEND_INI_MH(on_update_output_name)
{
	const char *name = setting_text(new_value);

	if (!name[0] || strchr(name, '/') || strchr(name, DEFAULT_SLASH)) {
		return refuse(entry, new_value, "give a file name, and put its folder in profiler.output_dir");
	}
	if (escapes_open_basedir(SETTING(output_dir), stage)) {
		return refuse(entry, new_value, "first set profiler.output_dir to a folder within open_basedir");
	}
	SETTING(output_name_is_untrusted) = is_untrusted(stage);
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}
