#include "format/read/input.h"

#include "base/escape.h"
#include "format/read/byte_source.h"
#include "format/read/read_limits.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
/* So that the lines of a short input cross the end of the buffer. */
#define FIRST_CAPACITY(block_bytes) ((size_t) 64)
#else
#define FIRST_CAPACITY(block_bytes) (2 * (block_bytes))
#endif
#define QUOTED_BYTES 60

struct input {
	loaded_profile *loaded;
	byte_source *source;
	char *buffer;
	size_t capacity;
	/* The part of the buffer that has not been given out. */
	input_cursor at;
	char *end;
	uint64_t bytes_given;
	bool lacks_line_end;
};

input *input_open(loaded_profile *loaded, int fd, size_t block_bytes, read_progress progress)
{
	input *in = calloc(1, sizeof(*in));

	if (!in) {
		return NULL;
	}
	in->loaded = loaded;
	in->source = byte_source_open(fd, block_bytes, progress);
	in->capacity = FIRST_CAPACITY(block_bytes);
	in->at.next = in->end = in->buffer = calloc(1, in->capacity + INPUT_PADDING);
	if (!in->source || !in->buffer) {
		input_close(in);
		return NULL;
	}
	return in;
}

void input_close(input *in)
{
	byte_source_close(in->source);
	free(in->buffer);
	free(in);
}

static size_t held_bytes(const input *in)
{
	return (size_t) (in->end - in->at.next);
}

/* Adds to the bytes held. False at the end or after a failure. */
static bool refill(input *in)
{
	size_t held = held_bytes(in);

	if (input_has_failed(in)) {
		return false;
	}
	if (in->at.next != in->buffer) {
		memmove(in->buffer, in->at.next, held);
	} else if (held == in->capacity) {
		char *grown = realloc(in->buffer, in->capacity * 2 + INPUT_PADDING);

		if (!grown) {
			return input_refuse(in, "out of memory");
		}
		in->buffer = grown;
		in->capacity *= 2;
	}

	size_t added = byte_source_read(in->source, in->buffer + held, in->capacity - held);
	in->at.next = in->buffer;
	in->end = in->buffer + held + added;
	memset(in->end, 0, INPUT_PADDING);
	if (byte_source_error(in->source)) {
		return input_refuse(in, byte_source_error(in->source));
	}
	return added > 0;
}

slice input_peek(input *in, size_t length)
{
	while (held_bytes(in) < length && refill(in)) {
	}
	return (slice){in->at.next, held_bytes(in)};
}

static bool give_line(input *in, slice *line, const char *line_end, const char *next)
{
	*line = (slice){in->at.next, (size_t) (line_end - in->at.next)};
	line->length -= line->length && line_end[-1] == '\r';
	in->at.next = next;
	in->at.line_number++;
	return true;
}

/* Apart from input_line(), so that the common case saves no registers for it. */
static __attribute__((noinline)) bool line_after_refill(input *in, slice *line)
{
	for (size_t searched = held_bytes(in); refill(in); searched = held_bytes(in)) {
		char *feed = memchr(in->at.next + searched, '\n', held_bytes(in) - searched);

		if ((size_t) ((feed ? feed : in->end) - in->at.next) >= READ_MAX_LINE_BYTES) {
			in->at.line_number++;
			return input_fail(in, "the line reaches the limit of %" PRIu32 " MiB", READ_MAX_LINE_BYTES >> 20);
		}
		if (feed) {
			return give_line(in, line, feed, feed + 1);
		}
	}
	if (input_has_failed(in) || !held_bytes(in)) {
		return false;
	}
	in->lacks_line_end = true;
	return give_line(in, line, in->end, in->end);
}

bool input_line(input *in, slice *line)
{
	char *feed = memchr(in->at.next, '\n', held_bytes(in));

	return feed ? give_line(in, line, feed, feed + 1) : line_after_refill(in, line);
}

input_cursor *input_place(input *in)
{
	return &in->at;
}

size_t input_bytes(input *in, void *bytes, size_t length)
{
	size_t copied = 0;

	while (copied < length && (held_bytes(in) || refill(in))) {
		size_t piece = length - copied < held_bytes(in) ? length - copied : held_bytes(in);

		memcpy((char *) bytes + copied, in->at.next, piece);
		in->at.next += piece;
		copied += piece;
	}
	in->bytes_given += copied;
	return copied;
}

void input_skip(input *in, size_t length)
{
	in->at.next += length;
	in->bytes_given += length;
}

bool input_line_lacks_end(const input *in)
{
	return in->lacks_line_end;
}

bool input_was_cut(const input *in)
{
	return !held_bytes(in) && byte_source_was_cut(in->source);
}

bool input_has_trailer(const input *in)
{
	return byte_source_has_trailer(in->source);
}

bool input_refuse(input *in, const char *cause)
{
	if (!input_has_failed(in)) {
		snprintf(in->loaded->error, sizeof(in->loaded->error), "%s", cause);
	}
	in->at.next = in->end;
	return false;
}

bool input_fail(input *in, const char *format, ...)
{
	char message[sizeof(in->loaded->error)];
	int place = in->at.line_number
		? snprintf(message, sizeof(message), "line %" PRIu64 ": ", in->at.line_number)
		: snprintf(message, sizeof(message), "byte %" PRIu64 ": ", in->bytes_given);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message + place, sizeof(message) - (size_t) place, format, arguments);
	va_end(arguments);
	return input_refuse(in, message);
}

bool input_fail_at(input *in, const char *cause, slice line)
{
	char buffer[3 * QUOTED_BYTES + 1];
	text quoted = TEXT_IN(buffer);

	escape_to_text(&quoted, escape_cut(line, QUOTED_BYTES), "");
	return input_fail(in, "%s: \"%.*s%s\"", cause, (int) quoted.length, quoted.bytes,
		line.length > QUOTED_BYTES ? "..." : "");
}

bool input_has_failed(const input *in)
{
	return in->loaded->error[0] != '\0';
}
