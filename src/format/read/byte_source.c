#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "format/read/byte_source.h"

#include "format/read/read_limits.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef HAVE_PROFILER_ZLIB
#include <zlib.h>
#endif

#define GZIP_MAGIC "\x1f\x8b"

struct byte_source {
	int fd;
	read_progress progress;
	uint64_t done_bytes;
	uint64_t total_bytes;
	bool at_end;
	bool is_gzip;
	bool in_member;
	bool has_trailer;
	char error[160];
#ifdef HAVE_PROFILER_ZLIB
	z_stream stream;
	uint64_t gunzipped_bytes;
#endif
	/* Read from the file, and not yet used. */
	size_t start;
	size_t end;
	size_t block_bytes;
	char raw[];
};

static size_t read_file(byte_source *source, char *bytes, size_t capacity)
{
	ssize_t length = 0;

	while (!source->at_end && (length = read(source->fd, bytes, capacity)) < 0 && errno == EINTR) {
	}
	if (length < 0) {
		snprintf(source->error, sizeof(source->error), "%s",
			errno == EISDIR ? "this is a directory, not a profile" : strerror(errno));
	}
	if (length <= 0) {
		source->at_end = true;
		return 0;
	}
	source->done_bytes += (uint64_t) length;
	if (source->progress) {
		source->progress(source->done_bytes, source->total_bytes);
	}
	return (size_t) length;
}

#ifdef HAVE_PROFILER_ZLIB
static void start_gunzip(byte_source *source)
{
	if (inflateInit2(&source->stream, MAX_WBITS + 16) != Z_OK) {
		snprintf(source->error, sizeof(source->error), "out of memory");
	}
}

static void check_expansion(byte_source *source)
{
	if (source->gunzipped_bytes > READ_MAX_GUNZIPPED_BYTES) {
		snprintf(source->error, sizeof(source->error),
			"the gzip data expands past the limit of %" PRIu64 " GiB", READ_MAX_GUNZIPPED_BYTES >> 30);
	} else if (source->gunzipped_bytes > READ_FREE_GUNZIPPED_BYTES &&
		source->gunzipped_bytes / READ_MAX_GZIP_RATIO > source->done_bytes) {
		snprintf(source->error, sizeof(source->error),
			"the gzip data expands past the limit of %d times its size; if you trust it, gunzip it first",
			READ_MAX_GZIP_RATIO);
	}
}

static size_t gunzip(byte_source *source, char *bytes, size_t capacity)
{
	z_stream *stream = &source->stream;
	uInt room = capacity < UINT32_MAX ? (uInt) capacity : UINT32_MAX;

	stream->next_out = (Bytef *) bytes;
	stream->avail_out = room;
	while (stream->avail_out == room && !source->error[0]) {
		if (source->start == source->end) {
			source->start = 0;
			source->end = read_file(source, source->raw, source->block_bytes);
		}
		/* Like gzip, skip zeros after a member, and all from the first byte that starts no other. */
		while (!source->in_member && source->start < source->end &&
			(source->has_trailer || source->raw[source->start] != GZIP_MAGIC[0])) {
			source->has_trailer |= source->raw[source->start++] != 0;
		}
		stream->next_in = (Bytef *) source->raw + source->start;
		stream->avail_in = (uInt) (source->end - source->start);
		source->in_member |= stream->avail_in > 0;

		int status = inflate(stream, Z_NO_FLUSH);
		source->start = source->end - stream->avail_in;
		if (status == Z_STREAM_END) {
			source->in_member = false;
			inflateReset(stream);
		} else if (status != Z_OK && status != Z_BUF_ERROR) {
			snprintf(source->error, sizeof(source->error),
				"the gzip data is damaged near byte %" PRIu64 ": %s", source->done_bytes - stream->avail_in,
				stream->msg ? stream->msg : zError(status));
		} else if (source->at_end) {
			break;
		}
	}
	source->gunzipped_bytes += room - stream->avail_out;
	check_expansion(source);
	return source->error[0] ? 0 : room - stream->avail_out;
}
#else
static void start_gunzip(byte_source *source)
{
	snprintf(source->error, sizeof(source->error),
		"the file is gzipped, and php-profiler was built without zlib; gunzip it first");
}
#endif

byte_source *byte_source_open(int fd, size_t block_bytes, read_progress progress)
{
	byte_source *source = calloc(1, sizeof(*source) + block_bytes);
	struct stat status;

	if (!source) {
		return NULL;
	}
	source->fd = fd;
	source->block_bytes = block_bytes;
	source->progress = progress;
	if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) {
		source->total_bytes = (uint64_t) status.st_size;
	}
	while (source->end < strlen(GZIP_MAGIC) && !source->at_end) {
		source->end += read_file(source, source->raw + source->end, source->block_bytes - source->end);
	}
	source->is_gzip = memcmp(source->raw, GZIP_MAGIC, strlen(GZIP_MAGIC)) == 0;
	if (source->is_gzip) {
		start_gunzip(source);
	}
	return source;
}

void byte_source_close(byte_source *source)
{
#ifdef HAVE_PROFILER_ZLIB
	if (source && source->is_gzip) {
		inflateEnd(&source->stream);
	}
#endif
	free(source);
}

size_t byte_source_read(byte_source *source, char *bytes, size_t capacity)
{
	size_t length = source->end - source->start;

	if (source->error[0]) {
		return 0;
	}
#ifdef HAVE_PROFILER_ZLIB
	if (source->is_gzip) {
		return gunzip(source, bytes, capacity);
	}
#endif
	if (!length) {
		return read_file(source, bytes, capacity);
	}
	length = length < capacity ? length : capacity;
	memcpy(bytes, source->raw + source->start, length);
	source->start += length;
	return length;
}

const char *byte_source_error(const byte_source *source)
{
	return source->error[0] ? source->error : NULL;
}

bool byte_source_was_cut(const byte_source *source)
{
	return source->at_end && source->in_member;
}

bool byte_source_has_trailer(const byte_source *source)
{
	return source->has_trailer;
}
