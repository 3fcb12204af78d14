/* Reads the arguments of a call under way. Nothing here converts a value, so no PHP code runs. */
#pragma once

#include "ext/naming/details/texts.h"

/* `number` counts from 1. An argument that was not passed reads as null. */
const zval *call_argument(const zend_execute_data *call, uint32_t number);

/* Empty for anything but a string. */
slice argument_string(const zval *value);

/* Much as (int) does, but that may raise a warning. */
zend_long argument_integer(const zval *value);

/* NULL for anything but an object. */
zend_object *argument_object(const zval *value);

/* Null for an empty array, or for no array. `key`, unless it is NULL, gets the item's key if that is a
 * string. */
const zval *argument_first_item(const zval *value, const zend_string **key);

/* $this, or for a function the first argument, if that is an object. */
zend_object *call_subject(const zend_execute_data *call);

/* A string, an integer or a boolean as it is, an enum by its case, and another object by its class. */
uint32_t argument_detail(detail_kind kind, const zval *value);

#define HTTP_METHOD_BYTES 24

/* The first word of an option. Programs also put whole commands there, with their operands. */
static inline slice http_method_of(const zval *option)
{
	slice method = argument_string(option);

	return (slice){method.bytes, MIN(strcspn(method.bytes, " \t\r\n"), HTTP_METHOD_BYTES)};
}
