#include "base/sink.h"

#include "base/gzip.h"
#include "base/page_pool.h"

#include <errno.h>

void sink_open(sink *out, sink_target target, void *context, bool gzip)
{
	*out = (sink){.target = target, .context = context, .buffer = page_pool_alloc(SINK_BUFFER_BYTES)};
	sink_fail(out, !out->buffer ? ENOMEM : gzip ? gzip_open(out) : 0);
}

static void flush(sink *out, bool last)
{
	if (!out->error) {
		out->error =
			out->deflater ? gzip_flush(out, last) : out->target(out->context, out->buffer, out->used);
	}
	out->flushed += out->used;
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
	gzip_close(out);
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
