/* A rule says how to label the calls of one function. */
#pragma once

#include "ext/naming/details/texts.h"

typedef struct detail_rule detail_rule;

struct detail_rule {
	/* In lower case. The class is the one that declares the method, or NULL. */
	const char *class_name;
	const char *name;
	/* Which argument matters, from 1. */
	uint32_t argument;
	/* Returns a number from label_table.h. It must not run PHP code, raise an error or use PHP's heap. May be
	 * NULL. */
	uint32_t (*label)(const detail_rule *rule, const zend_execute_data *call);
	/* For a built-in: notes what later calls will need. Runs under the guard when the call has returned
	 * without an exception, whether or not the request is being recorded. May be NULL. */
	void (*after)(const detail_rule *rule, const zend_execute_data *call, const zval *result);
};

/* Each ends with a rule that has no name. */
extern const detail_rule sql_rules[], curl_rules[], stream_rules[], hook_rules[], span_rules[];

/* What those rules keep. */
void sql_rules_request_end(void);
void curl_rules_request_end(void);
void curl_rules_forget_labels(void);
