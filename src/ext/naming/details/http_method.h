#ifndef PROFILER_EXTENSION_DETAILS_HTTP_METHOD_H
#define PROFILER_EXTENSION_DETAILS_HTTP_METHOD_H

#include "extension/details/arguments.h"

#define HTTP_METHOD_BYTES 24

/* The first word of an option. Programs also put whole commands there, with their operands. */
static inline span http_method_of(const zval *option)
{
	span method = argument_string(option);

	return (span){method.bytes, MIN(strcspn(method.bytes, " \t\r\n"), HTTP_METHOD_BYTES)};
}

#endif
