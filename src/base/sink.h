/* Buffered output for the writers, plain or gzipped. Async-signal-safe if its target is.
 *
 * The first error sticks and later output is dropped, so writers check nothing until sink_close(). */
#pragma once

#include "base/slice.h"

#define SINK_BUFFER_BYTES ((size_t) 32 * 1024)

/* Takes all the bytes and returns 0, or returns an errno value. */
typedef int (*sink_target)(void *context, const void *bytes, size_t length);

typedef struct sink {
	sink_target target;
	void *context;
	char *buffer;
	size_t used;
	struct sink_deflater *deflater;
	/* An errno value. A writer that fails on its own account sets it through sink_fail(). */
	int error;
} sink;

/* Whether this build has zlib. Without it, asking for gzip is the error ENOTSUP. */
bool sink_can_gzip(void);

void sink_open(sink *out, sink_target target, void *context, bool gzip);

/* Flushes, frees, and returns the first error or 0. */
int sink_close(sink *out);

void sink_fail(sink *out, int error);
void sink_number(sink *out, uint64_t number);

/* For sink_bytes(). */
void sink_overflow(sink *out, const char *bytes, size_t length);

static inline void sink_bytes(sink *out, const char *bytes, size_t length)
{
	if (out->error || !length || length >= SINK_BUFFER_BYTES - out->used) {
		sink_overflow(out, bytes, length);
		return;
	}
	memcpy(out->buffer + out->used, bytes, length);
	out->used += length;
}

static inline void sink_text(sink *out, const char *string)
{
	sink_bytes(out, string, strlen(string));
}
