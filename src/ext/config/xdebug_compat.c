#include "ext/config/xdebug_compat.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/setting_checks.h"

#include "php_ini.h"

#define PREFIX "xdebug."

typedef struct counterpart {
	const char *theirs;
	const char *ours;
	/* Whether XDEBUG_CONFIG may set it. */
	bool configurable;
} counterpart;

static const counterpart counterparts[] = {
	{PREFIX "start_with_request", "profiler.start_with_request", false},
	{PREFIX "trigger_value", "profiler.trigger_value", false},
	{PREFIX "output_dir", "profiler.output_dir", true},
	{PREFIX "profiler_output_name", "profiler.output_name", true},
	{PREFIX "use_compression", "profiler.use_compression", false},
	{PREFIX "log", "profiler.log", true},
};

#define COUNTERPART_COUNT (sizeof(counterparts) / sizeof(*counterparts))

static bool obeying;

static ZEND_INI_MH(on_update_append)
{
	if (new_value && zend_ini_parse_bool(new_value)) {
		log_problem(
			PREFIX "profiler_append is ignored: each recording gets a file of its own; remove the setting");
	}
	return SUCCESS;
}

/* Pools, directories and .user.ini can set only what is registered. xdebug.mode is not, so that tools which
 * look for Xdebug do not find it. */
/* clang-format off */
PHP_INI_BEGIN()
	PHP_INI_ENTRY(PREFIX "start_with_request", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL)
	PHP_INI_ENTRY_EX(PREFIX "trigger_value", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL, settings_display_secret)
	PHP_INI_ENTRY(PREFIX "output_dir", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL)
	PHP_INI_ENTRY(PREFIX "profiler_output_name", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL)
	PHP_INI_ENTRY(PREFIX "profiler_append", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, on_update_append)
	PHP_INI_ENTRY(PREFIX "use_compression", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL)
	PHP_INI_ENTRY(PREFIX "log", NULL, PHP_INI_SYSTEM | PHP_INI_PERDIR, NULL)
PHP_INI_END()
/* clang-format on */

bool xdebug_is_loaded(void)
{
	return zend_get_extension("Xdebug") || zend_hash_str_exists(&module_registry, ZEND_STRL("xdebug"));
}

/* False, after a log line, if Xdebug would refuse the list. Like Xdebug, it takes the start of a name for it.
 */
static bool parse_modes(const char *source, const char *modes, bool *lists_profile)
{
	static const char *const names[] = {
		"off", "develop", "coverage", "debug", "gcstats", "profile", "trace", NULL};
	slice word;

	*lists_profile = false;
	for (const char *rest = setting_items(modes); setting_next_item(&rest, &word);) {
		const char *const *name = names;

		while (*name && strncmp(*name, word.bytes, word.length) != 0) {
			name++;
		}
		if (!*name) {
			*lists_profile = false;
			setting_refuse(source, modes, "Xdebug has no such mode; use profile or off");
			return false;
		}
		*lists_profile |= strcmp(*name, "profile") == 0;
	}
	return true;
}

bool xdebug_compat_startup(int module_number, int module_type)
{
	char *modes = getenv("XDEBUG_MODE");
	bool lists_profile;

	obeying = SETTING(xdebug_settings) && !xdebug_is_loaded();
	if (!obeying) {
		if (SETTING(xdebug_settings)) {
			log_problem("profiler.xdebug_settings is ignored: Xdebug is loaded and obeys them itself; remove "
						"one of the two");
		}
		return false;
	}
	zend_register_ini_entries_ex(ini_entries, module_number, module_type);
	if (!modes || !modes[0] || !parse_modes("XDEBUG_MODE", modes, &lists_profile)) {
		cfg_get_string(PREFIX "mode", &modes);
		parse_modes(PREFIX "mode", modes, &lists_profile);
	}
	return lists_profile;
}

static zend_ini_entry *find_entry(const char *name)
{
	return zend_hash_str_find_ptr(EG(ini_directives), name, strlen(name));
}

/* FPM's pools change a value without marking it as modified. */
static bool is_set_by_user(const zend_ini_entry *entry)
{
	return entry->modified || cfg_get_entry_ex(entry->name) ||
		strcmp(entry->value ? ZSTR_VAL(entry->value) : "", settings_default_of(ZSTR_VAL(entry->name))) != 0;
}

/* Going through the engine checks the value, shows it in phpinfo() and undoes it after the request. */
static void adopt(const counterpart *names, slice value, int stage)
{
	const zend_ini_entry *ours = find_entry(names->ours);

	if (!is_set_by_user(ours)) {
		setting_adopt(ours->name, names->theirs, value, stage);
	}
}

/* It holds "key=value" pairs, separated by spaces. */
static void adopt_xdebug_config(const char *pairs)
{
	while (pairs && *pairs) {
		size_t length = strcspn(pairs, " "), key_length = strcspn(pairs, "= ");

		for (size_t i = 0; i < COUNTERPART_COUNT && key_length + 1 < length; i++) {
			if (counterparts[i].configurable &&
				setting_word_is((slice){pairs, key_length}, counterparts[i].theirs + strlen(PREFIX))) {
				adopt(&counterparts[i], (slice){pairs + key_length + 1, length - key_length - 1},
					ZEND_INI_STAGE_ACTIVATE);
			}
		}
		pairs += length + strspn(pairs + length, " ");
	}
}

void xdebug_compat_request_start(void)
{
	if (!obeying) {
		return;
	}
	adopt_xdebug_config(getenv("XDEBUG_CONFIG"));
	for (size_t i = 0; i < COUNTERPART_COUNT; i++) {
		const zend_ini_entry *theirs = find_entry(counterparts[i].theirs);
		/* What a directory has set is subject to open_basedir. What the administrator has set is not. */
		bool from_directory = theirs->modified && theirs->modifiable != ZEND_INI_SYSTEM;

		if (theirs->value) {
			adopt(&counterparts[i], slice_of_string(theirs->value),
				from_directory ? ZEND_INI_STAGE_HTACCESS : ZEND_INI_STAGE_ACTIVATE);
		}
	}
}
