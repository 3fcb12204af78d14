/* Finds the part of a URL that is safe to show. */
#ifndef PROFILER_DETAIL_URL_HOST_H
#define PROFILER_DETAIL_URL_HOST_H

#include "os/text.h"
#include "profile/symbols.h"

/* Appends the host in lower case, with its port if the URL has one; or "?" if there is none, or if it might
 * be part of a password. The scheme may be missing, as curl allows. Async-signal-safe. */
void url_host_append(text *host, span url);

#endif
