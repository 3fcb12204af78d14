/* Copies frames that PHP's thread may free at any moment, or that a crash may have damaged.
 *
 * Everything is copied by the kernel, which fails where we would crash, and only the copies are looked at.
 * Arguments are not copied. Async-signal-safe. Linux only: elsewhere it always fails. */
#pragma once

#include "base/vector.h"
#include "ext/zend/compat.h"

typedef union string_copy {
	zend_string string;
	char room[_ZSTR_HEADER_SIZE + MAXPATHLEN];
} string_copy;

/* A frame with all that its name is made of. */
typedef struct frame_copy {
	zend_execute_data frame;
	zend_function function;
	zend_op opline;
	zend_class_entry scope;
	string_copy name, file, class_name, class_file;
} frame_copy;

/* Adds up to `most` frames from `top` down to an empty vector of zend_execute_data, without the engine's
 * placeholders. On failure the vector has those that could be read. */
bool frame_copy_stack(vector *frames, const zend_execute_data *top, uint32_t most);

/* `copy->frame` is one of those. Makes it point to copies of all that its name and line are made of. */
bool frame_copy_function(frame_copy *copy);
