/* Actions, filters, events and spans, by name. */
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"

static uint32_t extract_hook(const extractor *how, const zend_execute_data *call)
{
	return argument_detail(DETAIL_HOOK, call_argument(call, how->argument));
}

/* These methods call the listeners. Without a detail they would join all hooks to all listeners again, in a
 * file that has no paths. */
static uint32_t extract_wordpress_listeners(const extractor *how, const zend_execute_data *call)
{
	const zend_execute_data *caller = call->prev_execute_data;

	if (caller && caller->func && caller->func->common.scope == call->func->common.scope) {
		caller = caller->prev_execute_data;
	}

	const zend_string *name = caller && caller->func ? caller->func->common.function_name : NULL;
	return name && !caller->func->common.scope &&
			(zend_string_starts_with_literal(name, "apply_filters") ||
				zend_string_starts_with_literal(name, "do_action"))
		? argument_detail(DETAIL_HOOK, call_argument(caller, 1))
		: NO_DETAIL;
}

/* The name is optional, and stands for the event's class. */
static uint32_t extract_symfony_event(const extractor *how, const zend_execute_data *call)
{
	const zval *name = call_argument(call, how->argument);

	return argument_detail(DETAIL_HOOK, Z_TYPE_P(name) == IS_STRING ? name : call_argument(call, 1));
}

static uint32_t extract_span(const extractor *how, const zend_execute_data *call)
{
	const zval *name = call_argument(call, how->argument);

	return Z_TYPE_P(name) == IS_OBJECT ? NO_DETAIL : argument_detail(DETAIL_SPAN, name);
}

static const extractor hooks[] = {
	{NULL, "apply_filters", 1, extract_hook, NULL},
	{NULL, "apply_filters_ref_array", 1, extract_hook, NULL},
	{NULL, "do_action", 1, extract_hook, NULL},
	{NULL, "do_action_ref_array", 1, extract_hook, NULL},
	{"wp_hook", "apply_filters", 0, extract_wordpress_listeners, NULL},
	{"wp_hook", "do_action", 0, extract_wordpress_listeners, NULL},
	{"symfony\\component\\eventdispatcher\\eventdispatcher", "calllisteners", 2, extract_hook, NULL},
	{"symfony\\component\\eventdispatcher\\eventdispatcher", "dispatch", 2, extract_symfony_event, NULL},
	{"illuminate\\events\\dispatcher", "dispatch", 1, extract_hook, NULL},
	{0},
};

static const extractor spans[] = {
	{NULL, "profiler_span", 1, extract_span, NULL},
	{0},
};

const extractor_set hook_extractors = {.extractors = hooks, .kind = DETAIL_HOOK};

const extractor_set span_extractors = {.extractors = spans, .kind = DETAIL_SPAN, .is_built_in = true};
