#include "format/read/heap/json_stream.h"

#include "base/compiler/printf_dialect.h"

#include <inttypes.h>
#include <stdio.h>

#define LONGEST_STRING_BYTES ((uint32_t) 1024 * 1024)
#define DEEPEST_SKIP 64

bool json_stream_refuse(json_stream *in, const char *cause)
{
	if (!in->error[0]) {
		(void) snprintf(in->error, sizeof(in->error), "%s", cause);
	}
	in->end = in->next;
	return false;
}

static bool refill(json_stream *in)
{
	if (in->error[0]) {
		return false;
	}
	in->offset += (uint64_t) (in->end - in->buffer);
	in->next = in->buffer;
	in->end = in->buffer + byte_source_read(in->source, in->buffer, sizeof(in->buffer));
	return byte_source_error(in->source) ? json_stream_refuse(in, byte_source_error(in->source))
										 : in->next < in->end;
}

static inline int look(json_stream *in)
{
	return in->next < in->end || refill(in) ? (unsigned char) *in->next : EOF;
}

static int take(json_stream *in)
{
	int character = look(in);

	in->next += character != EOF;
	return character;
}

bool json_stream_fail(json_stream *in, const char *cause)
{
	char message[sizeof(in->error)];

	(void) snprintf(message, sizeof(message), "the snapshot is damaged at byte %" PRIu64 ": %s",
		in->offset + (uint64_t) (in->next - in->buffer), cause);
	return json_stream_refuse(in, message);
}

static bool fail_to_find(json_stream *in, const char *cause)
{
	return look(in) == EOF
		? json_stream_refuse(in, "the snapshot is cut off, and a part of a graph says nothing")
		: json_stream_fail(in, cause);
}

void json_stream_open(json_stream *in, byte_source *source)
{
	*in = (json_stream){.source = source, .text = VECTOR_OF(char)};
	in->next = in->end = in->buffer;
	for (const char *mark = "\xef\xbb\xbf"; *mark && look(in) == (unsigned char) *mark; mark++) {
		in->next++;
	}
}

void json_stream_close(json_stream *in)
{
	vector_free(&in->text);
}

static inline int peek(json_stream *in)
{
	int character;

	while ((character = look(in)) == '\n' || character == ' ' || character == '\r' || character == '\t') {
		in->next++;
	}
	return character;
}

int json_stream_peek(json_stream *in)
{
	return peek(in);
}

static inline bool accept(json_stream *in, char character)
{
	bool is_next = peek(in) == character;

	in->next += is_next;
	return is_next;
}

bool json_stream_enter(json_stream *in, char bracket)
{
	in->is_at_first = true;
	return accept(in, bracket) ||
		fail_to_find(in, bracket == '[' ? "a list should start here" : "an object should start here");
}

static inline bool has_next(json_stream *in, char closing)
{
	bool is_at_first = in->is_at_first;

	in->is_at_first = false;
	if (!is_at_first && accept(in, ',')) {
		return true;
	}
	if (accept(in, closing)) {
		return false;
	}
	return (is_at_first && !in->error[0]) ||
		fail_to_find(in, "a comma or a closing bracket should stand here");
}

bool json_stream_next_item(json_stream *in)
{
	return has_next(in, ']');
}

bool json_stream_next_key(json_stream *in)
{
	return has_next(in, '}') && json_stream_string(in) &&
		(accept(in, ':') || fail_to_find(in, "a colon should stand here"));
}

static inline bool is_digit(int character)
{
	return character >= '0' && character <= '9';
}

uint64_t json_stream_number(json_stream *in, uint64_t most)
{
	uint64_t number = 0;
	int character = peek(in);

	if (!is_digit(character)) {
		return fail_to_find(in, "a whole number should stand here");
	}
	for (; is_digit(character); in->next++, character = look(in)) {
		if (number >= UINT64_MAX / 10 || (number = number * 10 + (uint64_t) (character - '0')) > most) {
			return json_stream_fail(in, "a number is out of range");
		}
	}
	return number;
}

static bool add_byte(json_stream *in, uint32_t byte)
{
	char added = (char) byte;

	if (in->text.count == LONGEST_STRING_BYTES) {
		return json_stream_fail(in, "a string is longer than a megabyte");
	}
	return VECTOR_PUSH(&in->text, added) || json_stream_refuse(in, "out of memory");
}

static bool add_code_point(json_stream *in, uint32_t code)
{
	static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
	int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	bool is_added = add_byte(in, leads[following] | code >> 6 * following);

	while (is_added && following--) {
		is_added = add_byte(in, 0x80 | (code >> 6 * following & 0x3f));
	}
	return is_added;
}

/* `high` carries the first half of a surrogate pair to the second. */
static bool read_escape(json_stream *in, uint32_t *high)
{
	static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t", digits[] = "0123456789abcdef";
	int letter = take(in);
	const char *found = letter > 0 ? strchr(letters, letter) : NULL;
	uint32_t code = 0;

	if (letter != 'u') {
		return found ? add_byte(in, (uint8_t) meanings[found - letters])
					 : fail_to_find(in, "an escape is unknown");
	}
	for (int i = 0; i < 4; i++) {
		letter = take(in);
		found = letter >= '0' ? strchr(digits, letter | 0x20) : NULL;
		if (!found) {
			return fail_to_find(in, "an escape is unknown");
		}
		code = code * 16 + (uint32_t) (found - digits);
	}
	if ((code & 0xfc00) == 0xd800) {
		*high = code & 0x3ff;
		return true;
	}
	return add_code_point(in, (code & 0xfc00) == 0xdc00 ? 0x10000 + (*high << 10) + (code & 0x3ff) : code);
}

bool json_stream_string(json_stream *in)
{
	uint32_t high = 0;

	vector_truncate(&in->text, 0);
	if (!accept(in, '"')) {
		return fail_to_find(in, "a string should start here");
	}
	for (int character; (character = take(in)) != '"';) {
		if (character < ' ') {
			return fail_to_find(in, "a string does not end");
		}
		if (!(character == '\\' ? read_escape(in, &high) : add_byte(in, (uint32_t) character))) {
			return false;
		}
	}
	return true;
}

static bool is_of_word(int character)
{
	return is_digit(character) || (character >= 'a' && character <= 'z') ||
		(character > 0 && strchr("+-.E", character));
}

static bool skip(json_stream *in, int depth)
{
	int first = peek(in);

	if (first == '"') {
		return json_stream_string(in);
	}
	if (first != '[' && first != '{') {
		while (is_of_word(look(in))) {
			in->next++;
		}
		return is_of_word(first) || fail_to_find(in, "a value should stand here");
	}
	if (depth == DEEPEST_SKIP) {
		return json_stream_fail(in, "lists are nested too deeply");
	}
	json_stream_enter(in, (char) first);
	while (first == '[' ? json_stream_next_item(in) : json_stream_next_key(in)) {
		skip(in, depth + 1);
	}
	return !in->error[0];
}

bool json_stream_skip(json_stream *in)
{
	return skip(in, 0);
}
