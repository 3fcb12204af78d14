#pragma once

#include "ext/naming/details/arguments.h"

#define HTTP_METHOD_BYTES 24

/* The first word of an option. Programs also put whole commands there, with their operands. */
static inline slice http_method_of(const zval *option)
{
	slice method = argument_string(option);

	return (slice){method.bytes, MIN(strcspn(method.bytes, " \t\r\n"), HTTP_METHOD_BYTES)};
}
