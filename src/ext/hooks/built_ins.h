/* Runs our code around a few of PHP's built-in functions. */
#pragma once

#include "ext/zend/compat.h"

/* Must call `original(INTERNAL_FUNCTION_PARAM_PASSTHRU)`. */
typedef void (*interposer)(zif_handler original, INTERNAL_FUNCTION_PARAMETERS);

void interpose_startup(void);

/* During start-up. Does nothing if PHP has no such function. */
void interpose(const char *name, interposer around);

/* The same for a method, after its extension has started. Both names are in lower case. */
void interpose_method(const char *class_name, const char *name, interposer around);

/* For a class with hundreds of methods, which would use up the handlers. These share one, at the price of a
 * look-up in each call. */
void interpose_one_of_many(zend_internal_function *method, interposer around);
