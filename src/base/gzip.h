/* Gzips a sink's buffer on the way to its target. Only for sink.c. */
#pragma once

#include "base/sink.h"

/* These return 0 or an errno value. */
int gzip_open(sink *out);
/* Takes all of the buffer. */
int gzip_flush(sink *out, bool last);

void gzip_close(sink *out);
