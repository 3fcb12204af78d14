/* From PHP 8.4, common built-ins are called without a frame, and the engine does not stop for us after them.
 */
#pragma once

#include "ext/zend/compat.h"

/* Gets NULL before a call, and the function after it. */
typedef void (*frameless_listener)(const zend_function *returned);

/* After all extensions have started. The listener is called around each frameless call, whenever the engine
 * has an interrupt pending. */
void frameless_listen(frameless_listener listener);
