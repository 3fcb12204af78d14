/* Parses profiler.detail_functions and profiler.each_call, lists such as "render, App\Bus::send:2,
 * App\Cache->get:key". */
#pragma once

#include "ext/zend/compat.h"

typedef struct listed_function {
	/* Empty for a function. */
	slice class_name;
	slice name;
	/* A parameter's name or number; empty for the first. */
	slice parameter;
} listed_function;

/* False if an item of the list is malformed. */
bool function_list_parse(slice item, listed_function *listed);

/* The number of the listed parameter, from 1; or 0 if the function has none of that name. */
uint32_t function_list_argument(const listed_function *listed, const zend_function *function);

/* The same where properties of the argument may follow, as in "handle:envelope.message". */
bool function_list_parse_with_properties(slice item, listed_function *listed, slice *properties);
bool function_list_next_property(slice *properties, slice *name);

/* Whether the parameter of that number is a #[SensitiveParameter]. */
bool function_list_is_sensitive(const zend_function *function, uint32_t number);

static inline bool function_list_spells(slice spelling, const zend_string *name)
{
	return ZSTR_LEN(name) == spelling.length &&
		zend_binary_strcasecmp(ZSTR_VAL(name), ZSTR_LEN(name), spelling.bytes, spelling.length) == 0;
}
