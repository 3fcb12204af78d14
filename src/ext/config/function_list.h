/* Rules from profiler.detail_functions, a list such as "render, App\Bus::send:2, App\Cache->get:key". */
#pragma once

#include "ext/naming/details/extractor.h"

typedef struct listed_function {
	/* Empty for a function. */
	slice class_name;
	slice name;
	/* A parameter's name or number; empty for the first. */
	slice parameter;
} listed_function;

/* False if an item of the list is malformed. */
bool function_list_parse(slice item, listed_function *listed);

/* Returns false, after a log line, if the function has no such parameter or it is sensitive. */
bool function_list_make_rule(const listed_function *listed, const zend_function *function, detail_rule *rule);
