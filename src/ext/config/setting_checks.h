/* Checks and parses the values of settings. A bad one gets a log line that says what to use instead. */
#pragma once

#include "ext/zend/compat.h"

/* Logs, and returns FAILURE. */
zend_result setting_refuse(const char *name, const char *value, const char *fix);

/* Gives one of our settings the value of another extension's. A refusal then names that one. */
void setting_adopt(zend_string *name, const char *from_name, slice value, int stage);

/* The index of `value` in `choices`, which ends with NULL; or -1 after a log line. */
int setting_parse_choice(const char *name, const char *value, const char *const *choices);

/* `value` may be NULL. */
const char *setting_text(const zend_string *value);

/* The ini parser turns a bare "off" or "no" into nothing, and "yes" into 1. This turns them back. */
const char *setting_word(const zend_string *value, const char *for_false, const char *for_true);

/* Takes the next item of a list with commas, without the spaces around it. `*rest` is NULL at the end. */
bool setting_next_item(const char **rest, slice *item);

/* For that function, where an empty text has no items. */
static inline const char *setting_items(const char *list)
{
	return list && list[0] ? list : NULL;
}

static inline bool setting_word_is(slice word, const char *name)
{
	return zend_binary_strcasecmp(word.bytes, word.length, name, strlen(name)) == 0;
}

/* Whether an FPM pool, a virtual host, a directory or a script is setting it. */
bool setting_is_late(int stage);

/* For an int. The entry's third argument is the choices. */
ZEND_INI_MH(on_update_choice);
ZEND_INI_MH(on_update_startup_choice);
ZEND_INI_MH(on_update_start);

typedef struct number_range {
	zend_long least;
	zend_long most;
	bool allows_auto;
	const char *fix;
} number_range;

/* The third argument is a number_range. The first is for a double, and the others for a zend_long. */
ZEND_INI_MH(on_update_number);
ZEND_INI_MH(on_update_count);
ZEND_INI_MH(on_update_size);

ZEND_INI_MH(on_update_switch);
/* For a switch_choice. */
ZEND_INI_MH(on_update_auto_switch);
ZEND_INI_MH(on_update_startup_switch);
ZEND_INI_MH(on_update_compression);
ZEND_INI_MH(on_update_format);
ZEND_INI_MH(on_update_details);
ZEND_INI_MH(on_update_detail_functions);
ZEND_INI_MH(on_update_snapshot_signal);
ZEND_INI_MH(on_update_each_call);
ZEND_INI_MH(on_update_control);
ZEND_INI_MH(on_update_output_dir);
ZEND_INI_MH(on_update_log);
ZEND_INI_MH(on_update_output_name);
