/* Finds the part of a URL that is safe to show. */
#pragma once

#include "base/text.h"
#include "base/slice.h"

/* Appends the host in lower case, with its port if the URL has one; or "?" if there is none, or if it might
 * be part of a password. The scheme may be missing, as curl allows. Returns what follows the host, as it is;
 * after a "?", its `bytes` are NULL. Async-signal-safe. */
slice url_host_append(text *host, slice url);
