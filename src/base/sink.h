/* Buffered output for the writers, plain or gzipped. Async-signal-safe if its target is.
 *
 * The first error sticks and later output is dropped, so writers check nothing until sink_close(). */
#pragma once

#include "base/slice.h"
#include "base/text.h"

#define SINK_BUFFER_BYTES ((size_t) 128 * 1024)

/* Takes all the bytes and returns 0, or returns an errno value. */
typedef int (*sink_target)(void *context, const void *bytes, size_t length);

typedef struct sink {
	sink_target target;
	void *context;
	char *buffer;
	size_t used;
	uint64_t flushed;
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

/* For a writer that knows where it repeats itself, before its first byte. Gzipping then looks for no repeats
 * but those of sink_repeat(), which is many times quicker and gives a file about twice as large. */
void sink_expect_repeats(sink *out);
/* Writes bytes that have been written before, from that sink_position() on; or with the present one, that
 * have not. */
void sink_repeat(sink *out, slice bytes, uint64_t position);

static inline uint64_t sink_position(const sink *out)
{
	return out->flushed + out->used;
}

/* For the functions below. */
void sink_flush(sink *out);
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

/* For a writer's inner loop: where up to `length` bytes, a small number, can be put. NULL after an error.
 * They count once sink_advance() has been given their end. */
static inline char *sink_room(sink *out, size_t length)
{
	if (length >= SINK_BUFFER_BYTES - out->used) {
		sink_flush(out);
	}
	return out->error ? NULL : out->buffer + out->used;
}

static inline void sink_advance(sink *out, const char *end)
{
	out->used = (size_t) (end - out->buffer);
}

static inline void sink_number(sink *out, uint64_t number)
{
	char *room = sink_room(out, TEXT_MAX_DIGITS);

	if (room) {
		sink_advance(out, text_put_number(room, number));
	}
}
