#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "base/sink.h"

#include "base/page_pool.h"

#include <errno.h>

#ifdef HAVE_PROFILER_ZLIB

#include <zlib.h>

#define GZIP_WINDOW_BITS (16 + MAX_WBITS)
#define MEMORY_LEVEL 8
/* The profiled program waits for us, and higher levels save little on profiles. */
#define COMPRESSION_LEVEL 3
/* Twice what zlib asks for with these parameters. */
#define ARENA_BYTES ((size_t) 768 * 1024)

struct sink_deflater {
	z_stream stream;
	size_t arena_used;
	unsigned char output[SINK_BUFFER_BYTES];
	uint64_t arena[ARENA_BYTES / sizeof(uint64_t)];
};

/* zlib must not call malloc(): we may be in a signal handler. */
static void *arena_alloc(void *context, unsigned count, unsigned item_bytes)
{
	struct sink_deflater *deflater = context;
	size_t words = ((size_t) count * item_bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);

	if (words > ARENA_BYTES / sizeof(uint64_t) - deflater->arena_used) {
		return NULL;
	}
	deflater->arena_used += words;
	return &deflater->arena[deflater->arena_used - words];
}

static void arena_keep(void *context, void *block)
{
	(void) context;
	(void) block;
}

static int deflater_open(sink *out)
{
	out->deflater = page_pool_alloc(sizeof(*out->deflater));
	if (!out->deflater) {
		return ENOMEM;
	}

	z_stream *stream = &out->deflater->stream;
	*stream = (z_stream){.zalloc = arena_alloc, .zfree = arena_keep, .opaque = out->deflater};
	out->deflater->arena_used = 0;
	return deflateInit2(stream, COMPRESSION_LEVEL, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
			   Z_DEFAULT_STRATEGY) == Z_OK
		? 0
		: ENOMEM;
}

static int deflater_write(sink *out, bool last)
{
	z_stream *stream = &out->deflater->stream;
	int error;

	stream->next_in = (unsigned char *) out->buffer;
	stream->avail_in = (unsigned) out->used;
	do {
		stream->next_out = out->deflater->output;
		stream->avail_out = SINK_BUFFER_BYTES;
		deflate(stream, last ? Z_FINISH : Z_NO_FLUSH);
		error = out->target(out->context, out->deflater->output, SINK_BUFFER_BYTES - stream->avail_out);
	} while (!error && stream->avail_out == 0);
	return error;
}

bool sink_can_gzip(void)
{
	return true;
}

#else

struct sink_deflater {
	char unused;
};

static int deflater_open(sink *out)
{
	(void) out;
	return ENOTSUP;
}

static int deflater_write(sink *out, bool last)
{
	(void) last;
	return deflater_open(out);
}

bool sink_can_gzip(void)
{
	return false;
}

#endif

void sink_open(sink *out, sink_target target, void *context, bool gzip)
{
	*out = (sink){.target = target, .context = context, .buffer = page_pool_alloc(SINK_BUFFER_BYTES)};
	sink_fail(out, !out->buffer ? ENOMEM : gzip ? deflater_open(out) : 0);
}

static void flush(sink *out, bool last)
{
	if (!out->error) {
		out->error =
			out->deflater ? deflater_write(out, last) : out->target(out->context, out->buffer, out->used);
	}
	out->used = 0;
}

void sink_flush(sink *out)
{
	flush(out, false);
}

int sink_close(sink *out)
{
	flush(out, true);
	page_pool_free(out->buffer, SINK_BUFFER_BYTES);
	page_pool_free(out->deflater, sizeof(*out->deflater));
	return out->error;
}

void sink_fail(sink *out, int error)
{
	out->error = out->error ? out->error : error;
}

void sink_overflow(sink *out, const char *bytes, size_t length)
{
	while (length && !out->error) {
		size_t taken = length < SINK_BUFFER_BYTES - out->used ? length : SINK_BUFFER_BYTES - out->used;

		memcpy(out->buffer + out->used, bytes, taken);
		out->used += taken;
		bytes += taken;
		length -= taken;
		if (out->used == SINK_BUFFER_BYTES) {
			flush(out, false);
		}
	}
}
