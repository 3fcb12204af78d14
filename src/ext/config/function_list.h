/* Parses profiler.detail_functions, a list such as "render, App\Bus::send:2, App\Cache->get:key". */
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
