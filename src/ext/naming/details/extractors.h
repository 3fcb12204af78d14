/* Finds the rule for a function, under the settings of the current request. */
#pragma once

#include "ext/naming/details/extractor.h"

typedef struct ruled_function {
	/* These two stay put for the request, and copies of the function have the same. */
	const zend_string *name;
	const zend_class_entry *scope;
	detail_rule rule;
	detail_kind kind;
	/* Its id without a label; SYMBOL_NONE until the caller sets it. */
	uint32_t plain_id;
} ruled_function;

/* `hooked` is called for each rule about a built-in. */
void rule_book_each_built_in(void (*hooked)(const detail_rule *rule));

void rule_book_request_start(void);
void rule_book_request_end(void);

/* NULL if it has none. Valid until the next call. */
ruled_function *rule_book_find(const zend_function *function);
