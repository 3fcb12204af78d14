#include "ext/naming/details/details.h"

#include "ext/config/function_list.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/setting_checks.h"
#include "ext/hooks/built_ins.h"
#include "ext/hooks/hooks.h"
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"
#include "ext/naming/pair_map.h"
#include "ext/zend/frames.h"
#include "ext/zend/guard.h"

#define EXTRACTOR_SETS(ROW) \
	ROW(span_extractors) \
	ROW(hook_extractors) \
	ROW(sql_extractors) \
	ROW(curl_extractors) \
	ROW(stream_extractors) \
	ROW(cache_extractors) \
	ROW(program_extractors)

#define DECLARE(set) extern const extractor_set set;
#define ADDRESS(set) &(set),

EXTRACTOR_SETS(DECLARE)

static const extractor_set *const sets[] = {EXTRACTOR_SETS(ADDRESS) NULL};

typedef struct matched_function {
	/* These two stay put for the request, and copies of the function have the same. */
	const zend_string *name;
	const zend_class_entry *scope;
	extractor extractor;
	detail_kind kind;
	bool hears_of_exceptions;
	/* Its id without a detail; SYMBOL_NONE until it is first identified. */
	uint32_t plain_id;
} matched_function;

typedef struct active_extractors {
	/* A bit for each detail_kind. */
	unsigned kinds;
	/* A bit for each length of name that has an extractor, for user functions and for built-ins. It turns
	 * most functions away. */
	uint64_t lengths[2];
	/* The same for the names of the sets' `classes`. */
	uint64_t class_lengths;
	/* A request meets few, so they are searched in order. */
	vector met;
	bool is_muted;
} active_extractors;

ZEND_TLS active_extractors active;
/* By the id without a detail, and the detail. */
ZEND_TLS pair_map detailed_ids;

static uint64_t length_bit(size_t length)
{
	return UINT64_C(1) << length % 64;
}

static bool next_listed(const char **rest, listed_function *listed)
{
	slice item;

	return (active.kinds & 1U << DETAIL_ARGUMENT) && setting_next_item(rest, &item) &&
		function_list_parse(item, listed);
}

void details_request_start(bool reads_arguments)
{
	listed_function listed;

	active = (active_extractors){.kinds = 1U << DETAIL_SPAN, .met = VECTOR_OF(matched_function)};
	if (reads_arguments) {
		active.kinds |= SETTING(details) | 1U << DETAIL_ARGUMENT;
	}
	for (const extractor_set *const *set = sets; *set; set++) {
		for (const extractor *how = (*set)->extractors; (active.kinds & 1U << (*set)->kind) && how->name;
			 how++) {
			active.lengths[(*set)->is_built_in] |= length_bit(strlen(how->name));
		}
		for (const char *const *name = (*set)->classes; (active.kinds & 1U << (*set)->kind) && name && *name;
			 name++) {
			active.class_lengths |= length_bit(strlen(*name));
		}
	}
	for (const char *rest = setting_items(SETTING(detail_functions)); next_listed(&rest, &listed);) {
		active.lengths[false] |= length_bit(listed.name.length);
		active.lengths[true] |= length_bit(listed.name.length);
	}
}

static bool is_named(const zend_function *function, slice class_name, slice name)
{
	const zend_class_entry *scope = function->common.scope;

	return function_list_spells(name, function->common.function_name) &&
		(scope ? function_list_spells(class_name, scope->name) : !class_name.length);
}

static uint32_t extract_argument(const extractor *how, const zend_execute_data *call)
{
	return argument_detail(DETAIL_ARGUMENT, call_argument(call, how->argument));
}

/* Without such a parameter, or for a sensitive one, it is empty. That is kept too, so that the log says so
 * only once. */
static extractor extractor_for(const listed_function *listed, const zend_function *function)
{
	uint32_t number = function_list_argument(listed, function);
	const char *name = ZSTR_VAL(function->common.function_name);

	if (!number) {
		log_problem(
			"profiler.detail_functions: calls of %s() are not labelled, because it has no parameter $%.*s",
			name, (int) listed->parameter.length, listed->parameter.bytes);
	} else if (function_list_is_sensitive(function, number)) {
		log_problem("profiler.detail_functions: calls of %s() are not labelled, because that is a "
					"#[SensitiveParameter]",
			name);
	} else {
		return (extractor){.argument = number, .extract = extract_argument};
	}
	return (extractor){0};
}

static bool choose_by_class(const extractor_set *set, const zend_function *function, extractor *chosen)
{
	for (const char *const *name = set->classes; function->common.scope && name && *name; name++) {
		if (function_list_spells(slice_of(*name), function->common.scope->name)) {
			*chosen = set->choose(function);
			return chosen->extract;
		}
	}
	return false;
}

static bool look_up(const zend_function *function, matched_function *found)
{
	char initial = (char) zend_tolower_ascii(ZSTR_VAL(function->common.function_name)[0]);
	listed_function listed;

	for (const extractor_set *const *set = sets; *set; set++) {
		if (!(active.kinds & 1U << (*set)->kind) ||
			(*set)->is_built_in != (function->type == ZEND_INTERNAL_FUNCTION)) {
			continue;
		}
		if (choose_by_class(*set, function, &found->extractor)) {
			found->kind = (*set)->kind;
			return true;
		}
		for (const extractor *how = (*set)->extractors; how->name; how++) {
			if (how->name[0] == initial &&
				is_named(function, slice_of(how->class_name ? how->class_name : ""), slice_of(how->name))) {
				found->extractor = *how;
				found->kind = (*set)->kind;
				found->hears_of_exceptions = (*set)->hears_of_exceptions;
				return true;
			}
		}
	}
	for (const char *rest = setting_items(SETTING(detail_functions)); next_listed(&rest, &listed);) {
		if (is_named(function, listed.class_name, listed.name)) {
			found->kind = DETAIL_ARGUMENT;
			found->extractor = extractor_for(&listed, function);
			return true;
		}
	}
	return false;
}

static zend_never_inline matched_function *meet(const zend_function *function)
{
	matched_function found = {
		.name = function->common.function_name, .scope = function->common.scope, .plain_id = SYMBOL_NONE};

	if (!function_cache_lasts_the_request(function) || !look_up(function, &found)) {
		return NULL;
	}
	guard_enter();
	matched_function *kept = vector_extend(&active.met, 1);
	if (kept) {
		*kept = found;
	}
	guard_leave();
	return kept;
}

static bool could_match(const zend_function *function)
{
	bool is_built_in = function->type == ZEND_INTERNAL_FUNCTION;
	const zend_class_entry *scope = function->common.scope;

	return (active.lengths[is_built_in] & length_bit(ZSTR_LEN(function->common.function_name))) ||
		(is_built_in && scope && (active.class_lengths & length_bit(ZSTR_LEN(scope->name))));
}

/* NULL if it has no extractor. Valid until the next call. */
static matched_function *match(const zend_function *function)
{
	const zend_string *name = function->common.function_name;

	if (!name || !could_match(function) ||
		(active.is_muted && !zend_string_equals_literal(name, "profiler_span"))) {
		return NULL;
	}
	for (uint32_t i = 0; i < active.met.count; i++) {
		matched_function *known = &VECTOR_ITEMS(&active.met, matched_function)[i];

		if (known->name == name && known->scope == function->common.scope) {
			return known;
		}
	}
	return meet(function);
}

static void around_built_in(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);

	const matched_function *matched = match(EX(func));
	if (!matched) {
		return;
	}
	if (matched->extractor.after && (!EG(exception) || matched->hears_of_exceptions)) {
		guard_enter();
		matched->extractor.after(&matched->extractor, execute_data, return_value);
		guard_leave();
	}
	if (subscriber->on_detailed_return && zend_atomic_bool_load_ex(&EG(vm_interrupt))) {
		subscriber->on_detailed_return();
	}
}

static void follow_class(const extractor_set *set, const char *name)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), name, strlen(name));
	zend_function *method;

	if (!class) {
		return;
	}
	ZEND_HASH_MAP_FOREACH_PTR (&class->function_table, method) {
		if (set->choose(method).extract) {
			interpose_one_of_many(&method->internal_function, around_built_in);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void details_follow_built_ins(bool reports_returns)
{
	for (const extractor_set *const *set = sets; *set; set++) {
		for (const char *const *name = (*set)->classes; reports_returns && name && *name; name++) {
			follow_class(*set, *name);
		}
		for (const extractor *how = (*set)->extractors; (*set)->is_built_in && how->name; how++) {
			if (!how->after && !reports_returns) {
				continue;
			}
			if (how->class_name) {
				interpose_method(how->class_name, how->name, around_built_in);
			} else {
				interpose(how->name, around_built_in);
			}
		}
	}
}

void details_recording_end(void)
{
	for (const extractor_set *const *set = sets; *set; set++) {
		if ((*set)->recording_end) {
			(*set)->recording_end();
		}
	}
	detail_texts_clear();
	pair_map_free(&detailed_ids);
}

void details_request_end(void)
{
	details_recording_end();
	for (const extractor_set *const *set = sets; *set; set++) {
		if ((*set)->request_end) {
			(*set)->request_end();
		}
	}
	vector_free(&active.met);
	active.lengths[false] = active.lengths[true] = active.class_lengths = 0;
}

void details_mute(bool is_muted)
{
	active.is_muted = is_muted;
}

bool details_apply_to(const zend_function *function)
{
	const matched_function *matched = match(function);

	return matched && matched->extractor.extract;
}

static uint32_t find(uint32_t plain_id, uint32_t detail)
{
	return detail == NO_DETAIL ? plain_id : pair_map_find(&detailed_ids, plain_id, detail);
}

static uint32_t add(symbol_table *symbols, const matched_function *matched, uint32_t detail)
{
	symbol_parts parts = matched->kind == DETAIL_SPAN ? (symbol_parts){.kind = SYMBOL_SPAN}
													  : symbols_parts(symbols, matched->plain_id);

	parts.detail = detail_text(detail);
	parts.detail_kind = slice_is(parts.detail, DETAIL_OVERFLOW_TEXT) ? DETAIL_OVERFLOW : matched->kind;
	return pair_map_add(
		&detailed_ids, matched->plain_id, detail, symbols_add_transient(symbols, &parts, matched->plain_id));
}

uint32_t details_identify(symbol_table *symbols, const zend_execute_data *call, uint32_t plain_id)
{
	matched_function *matched = match(call->func);

	if (!matched || !matched->extractor.extract || plain_id == SYMBOL_NONE) {
		return plain_id;
	}
	matched->plain_id = plain_id;

	uint32_t detail = matched->extractor.extract(&matched->extractor, call), id = find(plain_id, detail);
	return id != SYMBOL_NONE ? id : add(symbols, matched, detail);
}

uint32_t details_recall(const zend_execute_data *call)
{
	const matched_function *matched = match(call->func);

	return matched && matched->plain_id != SYMBOL_NONE
		? find(matched->plain_id, matched->extractor.extract(&matched->extractor, call))
		: SYMBOL_NONE;
}
