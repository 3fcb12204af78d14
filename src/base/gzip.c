#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "base/gzip.h"

#include "base/fixed_deflate.h"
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
/* No name and no time; then "the fastest method", and "an unknown system". */
#define GZIP_HEADER "\x1f\x8b\x08\0\0\0\0\0\x04\xff"
#define GZIP_FRAMING_BYTES 32

struct sink_deflater {
	/* Whether the writer finds the repeats. If not, `stream` is set up at the first flush. */
	bool is_told;
	fixed_deflate told;
	/* How much of the sink's buffer `told` has had. */
	size_t told_bytes;
	uLong checksum;

	z_stream stream;
	size_t arena_used;
	unsigned char output[FIXED_DEFLATE_BOUND(SINK_BUFFER_BYTES) + GZIP_FRAMING_BYTES];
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

int gzip_open(sink *out)
{
	out->deflater = page_pool_alloc(sizeof(*out->deflater));
	if (!out->deflater) {
		return ENOMEM;
	}
	memset(out->deflater, 0, offsetof(struct sink_deflater, output));
	out->deflater->stream = (z_stream){.zalloc = arena_alloc, .zfree = arena_keep, .opaque = out->deflater};
	return 0;
}

void gzip_close(sink *out)
{
	page_pool_free(out->deflater, sizeof(*out->deflater));
}

static int flush_through_zlib(sink *out, bool last)
{
	z_stream *stream = &out->deflater->stream;
	int error;

	if (!stream->state &&
		deflateInit2(stream, COMPRESSION_LEVEL, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
			Z_DEFAULT_STRATEGY) != Z_OK) {
		return ENOMEM;
	}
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

void sink_expect_repeats(sink *out)
{
	struct sink_deflater *deflater = out->deflater;

	if (deflater && !sink_position(out)) {
		deflater->is_told = true;
		fixed_deflate_start(
			&deflater->told, (unsigned char *) TEXT_PUT((char *) deflater->output, GZIP_HEADER));
	}
}

static void tell_literals(sink *out, size_t end)
{
	struct sink_deflater *deflater = out->deflater;

	fixed_deflate_literals(&deflater->told, out->buffer + deflater->told_bytes, end - deflater->told_bytes);
	deflater->told_bytes = end;
}

void sink_repeat(sink *out, slice bytes, uint64_t position)
{
	uint64_t distance = sink_position(out) - position;

	sink_bytes(out, bytes.bytes, bytes.length);
	/* If the buffer has been flushed on the way, these bytes go as they are. */
	if (!out->error && out->deflater && out->deflater->is_told && bytes.length <= out->used &&
		fixed_deflate_can_repeat(bytes.length, distance)) {
		tell_literals(out, out->used - bytes.length);
		fixed_deflate_repeat(&out->deflater->told, bytes.length, (uint32_t) distance);
		out->deflater->told_bytes = out->used;
	}
}

static unsigned char *put_word(unsigned char *end, uint64_t word)
{
	for (int i = 0; i < 4; i++, word >>= 8) {
		*end++ = (unsigned char) word;
	}
	return end;
}

static int flush_as_told(sink *out, bool last)
{
	struct sink_deflater *deflater = out->deflater;

	tell_literals(out, out->used);
	deflater->checksum = crc32(deflater->checksum, (const Bytef *) out->buffer, (uInt) out->used);

	unsigned char *end = deflater->told.end;
	if (last) {
		end =
			put_word(put_word(fixed_deflate_finish(&deflater->told), deflater->checksum), sink_position(out));
	}
	deflater->told.end = deflater->output;
	deflater->told_bytes = 0;
	return out->target(out->context, deflater->output, (size_t) (end - deflater->output));
}

int gzip_flush(sink *out, bool last)
{
	return out->deflater->is_told ? flush_as_told(out, last) : flush_through_zlib(out, last);
}

bool sink_can_gzip(void)
{
	return true;
}

#else

int gzip_open(sink *out)
{
	(void) out;
	return ENOTSUP;
}

int gzip_flush(sink *out, bool last)
{
	(void) last;
	return gzip_open(out);
}

void gzip_close(sink *out)
{
	(void) out;
}

void sink_expect_repeats(sink *out)
{
	(void) out;
}

void sink_repeat(sink *out, slice bytes, uint64_t position)
{
	(void) position;
	sink_bytes(out, bytes.bytes, bytes.length);
}

bool sink_can_gzip(void)
{
	return false;
}

#endif
