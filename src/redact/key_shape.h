/* Reduces a cache's key to its shape: "user:42:posts" to "user:?:posts". */
#pragma once

#include "base/slice.h"
#include "base/text.h"

/* Of a longer key, only so much is read. */
#define KEY_SHAPE_READ_BYTES 200

/* Appends printable ASCII without spaces: at least one byte, and at most one more than it has read.
 * Async-signal-safe. */
void key_shape_append(text *shape, slice key);
