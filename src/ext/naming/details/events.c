/* Actions, filters, events and spans, by name. */
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"

static uint32_t label_hook(const detail_rule *rule, const zend_execute_data *call)
{
	return argument_label(DETAIL_HOOK, call_argument(call, rule->argument));
}

/* These methods call the listeners. Without a label they would join all hooks to all listeners again, in a
 * file that has no paths. */
static uint32_t label_wordpress_listeners(const detail_rule *rule, const zend_execute_data *call)
{
	const zend_execute_data *caller = call->prev_execute_data;

	if (caller && caller->func && caller->func->common.scope == call->func->common.scope) {
		caller = caller->prev_execute_data;
	}

	const zend_string *name = caller && caller->func ? caller->func->common.function_name : NULL;
	return name && !caller->func->common.scope &&
			(zend_string_starts_with_literal(name, "apply_filters") ||
				zend_string_starts_with_literal(name, "do_action"))
		? argument_label(DETAIL_HOOK, call_argument(caller, 1))
		: LABEL_NONE;
}

/* The name is optional, and stands for the event's class. */
static uint32_t label_symfony_event(const detail_rule *rule, const zend_execute_data *call)
{
	const zval *name = call_argument(call, rule->argument);

	return argument_label(DETAIL_HOOK, Z_TYPE_P(name) == IS_STRING ? name : call_argument(call, 1));
}

static uint32_t label_span(const detail_rule *rule, const zend_execute_data *call)
{
	const zval *name = call_argument(call, rule->argument);

	return Z_TYPE_P(name) == IS_OBJECT ? LABEL_NONE : argument_label(DETAIL_SPAN, name);
}

const detail_rule hook_rules[] = {
	{NULL, "apply_filters", 1, label_hook, NULL},
	{NULL, "apply_filters_ref_array", 1, label_hook, NULL},
	{NULL, "do_action", 1, label_hook, NULL},
	{NULL, "do_action_ref_array", 1, label_hook, NULL},
	{"wp_hook", "apply_filters", 0, label_wordpress_listeners, NULL},
	{"wp_hook", "do_action", 0, label_wordpress_listeners, NULL},
	{"symfony\\component\\eventdispatcher\\eventdispatcher", "calllisteners", 2, label_hook, NULL},
	{"symfony\\component\\eventdispatcher\\eventdispatcher", "dispatch", 2, label_symfony_event, NULL},
	{"illuminate\\events\\dispatcher", "dispatch", 1, label_hook, NULL},
	{0},
};

const detail_rule span_rules[] = {
	{NULL, "profiler_span", 1, label_span, NULL},
	{0},
};
