/* Reduces a URL's path to its route: "/users/42/orders?page=2" to "/users/?/orders". */
#pragma once

#include "base/slice.h"
#include "base/text.h"

/* Room for any route, and its NUL. */
#define URL_PATH_BYTES 160

/* Stands for the rest of a path. */
#define URL_PATH_MORE "/..."

/* `target` is what follows the host, such as a REQUEST_URI. The route starts with a slash, and has only ASCII
 * letters, digits and "/-_.?". Async-signal-safe. */
void url_path_append(text *route, slice target);
