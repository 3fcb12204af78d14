#include "ext/config/detail_settings.h"

#include "ext/naming/details/function_list.h"
#include "ext/config/setting_checks.h"

#define MOST_LABELS 1000000

/* A bit for each detail_kind, or 0. */
static unsigned parse_kinds(slice word)
{
	static const struct {
		const char *name;
		unsigned kinds;
	} words[] = {
		{"sql", 1U << DETAIL_SQL},
		{"http", 1U << DETAIL_HTTP},
		{"hooks", 1U << DETAIL_HOOK},
		{"all", 1U << DETAIL_SQL | 1U << DETAIL_HTTP | 1U << DETAIL_HOOK},
	};

	for (size_t i = 0; i < sizeof(words) / sizeof(*words); i++) {
		if (zend_binary_strcasecmp(word.bytes, word.length, words[i].name, strlen(words[i].name)) == 0) {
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
			return setting_refuse(ZSTR_VAL(entry->name), setting_text(new_value),
				"use sql, http or hooks, several with commas between them, or all");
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
			return setting_refuse(ZSTR_VAL(entry->name), setting_text(new_value),
				"use names such as render or App\\Bus::send with commas between them, and add :2 or :name "
				"for "
				"another argument than the first");
		}
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

ZEND_INI_MH(on_update_detail_limit)
{
	double count;

	if (!setting_parse_number(new_value, MOST_LABELS, &count) || count < 1 || count != floor(count)) {
		return setting_refuse(ZSTR_VAL(entry->name), setting_text(new_value),
			"use a whole number from 1 to " ZEND_TOSTR(MOST_LABELS));
	}
	*(zend_long *) ZEND_INI_GET_ADDR() = (zend_long) count;
	return SUCCESS;
}
