#include "ext/naming/details/extractors.h"

#include "ext/zend/frames.h"
#include "ext/naming/function_names.h"
#include "ext/naming/details/function_list.h"
#include "ext/config/globals.h"
#include "ext/zend/guard.h"
#include "ext/config/setting_checks.h"

static const struct chapter {
	const detail_rule *rules;
	detail_kind kind;
	bool built_in;
} chapters[] = {
	{span_rules, DETAIL_SPAN, true},
	{hook_rules, DETAIL_HOOK, false},
	{sql_rules, DETAIL_SQL, true},
	{curl_rules, DETAIL_HTTP, true},
	{stream_rules, DETAIL_HTTP, true},
};

#define CHAPTERS_END (chapters + sizeof(chapters) / sizeof(*chapters))

typedef struct rule_book {
	/* A bit for each detail_kind. */
	unsigned kinds;
	/* A bit for each length of name that has a rule, for user functions and for built-ins. It turns most
	 * functions away. */
	uint64_t lengths[2];
	/* A request meets few, so they are searched in order. */
	vector met;
} rule_book;

ZEND_TLS rule_book book;

void rule_book_each_built_in(void (*hooked)(const detail_rule *rule))
{
	for (const struct chapter *chapter = chapters; chapter < CHAPTERS_END; chapter++) {
		for (const detail_rule *rule = chapter->rules; chapter->built_in && rule->name; rule++) {
			hooked(rule);
		}
	}
}

static uint64_t length_bit(size_t length)
{
	return UINT64_C(1) << length % 64;
}

static bool next_listed(const char **rest, listed_function *listed)
{
	slice item;

	return (book.kinds & 1U << DETAIL_ARGUMENT) && setting_next_item(rest, &item) &&
		function_list_parse(item, listed);
}

void rule_book_request_start(void)
{
	listed_function listed;

	book = (rule_book){.kinds = 1U << DETAIL_SPAN, .met = VECTOR_OF(ruled_function)};
	/* Memory mode names a frame inside the allocator, where an argument may be half written. */
	if (settings_mode() == MODE_PROFILE || settings_mode() == MODE_SAMPLE) {
		book.kinds |= SETTING(details) | 1U << DETAIL_ARGUMENT;
	}
	for (const struct chapter *chapter = chapters; chapter < CHAPTERS_END; chapter++) {
		for (const detail_rule *rule = chapter->rules; (book.kinds & 1U << chapter->kind) && rule->name;
			 rule++) {
			book.lengths[chapter->built_in] |= length_bit(strlen(rule->name));
		}
	}
	for (const char *rest = setting_items(SETTING(detail_functions)); next_listed(&rest, &listed);) {
		book.lengths[false] |= length_bit(listed.name.length);
		book.lengths[true] |= length_bit(listed.name.length);
	}
}

void rule_book_request_end(void)
{
	vector_free(&book.met);
	book.lengths[false] = book.lengths[true] = 0;
}

static bool is_spelt(const zend_string *name, slice spelling)
{
	return ZSTR_LEN(name) == spelling.length &&
		zend_binary_strcasecmp(ZSTR_VAL(name), ZSTR_LEN(name), spelling.bytes, spelling.length) == 0;
}

static bool is_named(const zend_function *function, slice class_name, slice name)
{
	const zend_class_entry *scope = function->common.scope;

	return is_spelt(function->common.function_name, name) &&
		(scope ? is_spelt(scope->name, class_name) : !class_name.length);
}

static bool look_up(const zend_function *function, ruled_function *found)
{
	char initial = (char) zend_tolower_ascii(ZSTR_VAL(function->common.function_name)[0]);
	listed_function listed;

	for (const struct chapter *chapter = chapters; chapter < CHAPTERS_END; chapter++) {
		if (!(book.kinds & 1U << chapter->kind) ||
			chapter->built_in != (function->type == ZEND_INTERNAL_FUNCTION)) {
			continue;
		}
		for (const detail_rule *rule = chapter->rules; rule->name; rule++) {
			if (rule->name[0] == initial &&
				is_named(
					function, slice_of(rule->class_name ? rule->class_name : ""), slice_of(rule->name))) {
				found->rule = *rule;
				found->kind = chapter->kind;
				return true;
			}
		}
	}
	for (const char *rest = setting_items(SETTING(detail_functions)); next_listed(&rest, &listed);) {
		if (is_named(function, listed.class_name, listed.name)) {
			found->kind = DETAIL_ARGUMENT;
			/* If this fails the rule stays empty, and is kept so that the log says so only once. */
			function_list_make_rule(&listed, function, &found->rule);
			return true;
		}
	}
	return false;
}

static zend_never_inline ruled_function *meet(const zend_function *function)
{
	ruled_function found = {
		.name = function->common.function_name, .scope = function->common.scope, .plain_id = SYMBOL_NONE};

	if (!function_cache_lasts_the_request(function) || !look_up(function, &found)) {
		return NULL;
	}
	guard_enter();
	ruled_function *kept = vector_extend(&book.met, 1);
	if (kept) {
		*kept = found;
	}
	guard_leave();
	return kept;
}

ruled_function *rule_book_find(const zend_function *function)
{
	const zend_string *name = function->common.function_name;

	if (!name || !(book.lengths[function->type == ZEND_INTERNAL_FUNCTION] & length_bit(ZSTR_LEN(name)))) {
		return NULL;
	}
	for (uint32_t i = 0; i < book.met.count; i++) {
		ruled_function *known = &VECTOR_ITEMS(&book.met, ruled_function)[i];

		if (known->name == name && known->scope == function->common.scope) {
			return known;
		}
	}
	return meet(function);
}
