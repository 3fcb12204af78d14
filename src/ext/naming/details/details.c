#include "ext/naming/details/details.h"

#include "ext/naming/details/queries.h"
#include "ext/naming/details/extractors.h"
#include "ext/zend/guard.h"
#include "ext/hooks/built_ins.h"

typedef struct labelled_function {
	uint32_t plain_id;
	uint32_t label;
	uint32_t id;
} labelled_function;

ZEND_TLS vector labelled = {.item_bytes = sizeof(labelled_function)};
ZEND_TLS hash_index labelled_index;

static void (*interrupt_listener)(void);

static void around_built_in(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);

	const ruled_function *ruled = rule_book_find(EX(func));
	if (!ruled) {
		return;
	}
	if (ruled->rule.after && !EG(exception)) {
		guard_enter();
		ruled->rule.after(&ruled->rule, execute_data, return_value);
		guard_leave();
	}
	if (interrupt_listener && zend_atomic_bool_load_ex(&EG(vm_interrupt))) {
		interrupt_listener();
	}
}

static void follow(const detail_rule *rule)
{
	if (!rule->after && !interrupt_listener) {
		return;
	}
	if (rule->class_name) {
		interpose_method(rule->class_name, rule->name, around_built_in);
	} else {
		interpose(rule->name, around_built_in);
	}
}

void details_follow_built_ins(void (*on_interrupt)(void))
{
	interrupt_listener = on_interrupt;
	rule_book_each_built_in(follow);
}

void details_request_start(void)
{
	rule_book_request_start();
}

void details_recording_end(void)
{
	curl_rules_forget_labels();
	query_labels_forget();
	label_table_clear();
	vector_free(&labelled);
	hash_index_free(&labelled_index);
}

void details_request_end(void)
{
	rule_book_request_end();
	sql_rules_request_end();
	curl_rules_request_end();
	details_recording_end();
}

bool details_apply_to(const zend_function *function)
{
	const ruled_function *ruled = rule_book_find(function);

	return ruled && ruled->rule.label;
}

static uint32_t find(uint32_t plain_id, uint32_t label)
{
	uint32_t number;

	if (label == LABEL_NONE) {
		return plain_id;
	}
	for (hash_probe probe = hash_index_probe(&labelled_index, hash_pair(plain_id, label));
		 hash_probe_next(&probe, &number);) {
		const labelled_function *known = &VECTOR_ITEMS(&labelled, labelled_function)[number];

		if (known->plain_id == plain_id && known->label == label) {
			return known->id;
		}
	}
	return SYMBOL_NONE;
}

static uint32_t add(symbol_table *symbols, const ruled_function *ruled, uint32_t label)
{
	symbol_parts parts = ruled->kind == DETAIL_SPAN ? (symbol_parts){.kind = SYMBOL_SPAN}
													: symbols_parts(symbols, ruled->plain_id);

	parts.detail = label_table_text(label);
	parts.detail_kind = slice_is(parts.detail, DETAIL_OVERFLOW_TEXT) ? DETAIL_OVERFLOW : ruled->kind;

	labelled_function added = {
		ruled->plain_id, label, symbols_add_transient(symbols, &parts, ruled->plain_id)};
	if (added.id != SYMBOL_NONE && vector_append(&labelled, &added, 1)) {
		hash_index_add(&labelled_index, hash_pair(added.plain_id, label), labelled.count - 1);
	}
	return added.id;
}

uint32_t details_identify(symbol_table *symbols, const zend_execute_data *call, uint32_t plain_id)
{
	ruled_function *ruled = rule_book_find(call->func);

	if (!ruled || !ruled->rule.label || plain_id == SYMBOL_NONE) {
		return plain_id;
	}
	ruled->plain_id = plain_id;

	uint32_t label = ruled->rule.label(&ruled->rule, call), id = find(plain_id, label);
	return id != SYMBOL_NONE ? id : add(symbols, ruled, label);
}

uint32_t details_recall(const zend_execute_data *call)
{
	const ruled_function *ruled = rule_book_find(call->func);

	return ruled && ruled->plain_id != SYMBOL_NONE
		? find(ruled->plain_id, ruled->rule.label(&ruled->rule, call))
		: SYMBOL_NONE;
}
