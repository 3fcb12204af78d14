/* Reads JSON as it comes, for a caller that knows what to expect. A snapshot is gigabytes of whole numbers,
 * and the libraries either hold a whole document or would be one more thing to install.
 *
 * The first failure sticks, and every later call then returns false or 0. */
#pragma once

#include "format/read/byte_source.h"

#define JSON_STREAM_BUFFER_BYTES 65536

typedef struct json_stream {
	byte_source *source;
	const char *next;
	const char *end;
	/* Of the bytes before `buffer`. */
	uint64_t offset;
	/* The last key or string. */
	vector text;
	/* Whether an array or an object has just been opened. */
	bool is_at_first;
	char error[256];
	char buffer[JSON_STREAM_BUFFER_BYTES];
} json_stream;

/* It skips a byte order mark. */
void json_stream_open(json_stream *in, byte_source *source);
void json_stream_close(json_stream *in);

/* Each returns false. The first says that the file is damaged, and where. */
bool json_stream_fail(json_stream *in, const char *cause);
bool json_stream_refuse(json_stream *in, const char *cause);

/* The first character of the next token, or EOF. */
int json_stream_peek(json_stream *in);

/* `bracket` is '[' or '{'. */
bool json_stream_enter(json_stream *in, char bracket);
/* Whether a value follows. If not, the array or the object has been left. A key goes to `text`. */
bool json_stream_next_item(json_stream *in);
bool json_stream_next_key(json_stream *in);

/* A whole number from 0 to `most`. */
uint64_t json_stream_number(json_stream *in, uint64_t most);
bool json_stream_string(json_stream *in);
/* Any value. */
bool json_stream_skip(json_stream *in);

static inline slice json_stream_text(const json_stream *in)
{
	return (slice){in->text.count ? in->text.items : "", in->text.count};
}
