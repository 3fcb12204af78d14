#include "format/read/xhprof/entries.h"

#include "format/read/read_limits.h"
#include "format/read/scan.h"

#include <ctype.h>
#include <stdlib.h>

/* Of all that is not a string's text. PHP writes a float in at most 24 bytes. */
#define TOKEN_BYTES 64

/* Each take_...() is false after a failure, or with `cut_off` set. */
typedef struct parser {
	xhprof_entries *found;
	input *in;
} parser;

bool xhprof_starts_file(slice start)
{
	uint64_t count;

	return scan_literal(&start, "a:") && scan_decimal(&start, &count) && scan_literal(&start, ":{");
}

/* A token that the end of the file keeps from closing was cut; any other is wrong. */
static bool expected(parser *self, const char *what)
{
	slice rest = input_peek(self->in, TOKEN_BYTES);

	if (rest.length < TOKEN_BYTES && !memchr(rest.bytes, ';', rest.length) &&
		!memchr(rest.bytes, '}', rest.length)) {
		self->found->cut_off = true;
		return false;
	}
	return input_fail(self->in, "this is not XHProf's data: expected %s", what);
}

/* As in `a:12:{`. */
static bool take_head(parser *self, const char *opening, uint64_t *count, const char *closing)
{
	slice start = input_peek(self->in, TOKEN_BYTES), rest = start;

	if (!scan_literal(&rest, opening) || !scan_decimal(&rest, count) || !scan_literal(&rest, closing)) {
		return expected(self, opening[0] == 'a' ? "an array" : "a string as a key");
	}
	input_skip(self->in, start.length - rest.length);
	return true;
}

static bool take_array_end(parser *self)
{
	if (!scan_starts_with(input_peek(self->in, 1), "}")) {
		return expected(self, "the end of an array");
	}
	input_skip(self->in, 1);
	return true;
}

/* The string lasts until the input is next used. */
static bool take_string(parser *self, slice *string)
{
	uint64_t length = 0;

	if (!take_head(self, "s:", &length, ":\"")) {
		return false;
	}
	if (length > READ_MAX_NAME_BYTES) {
		return input_fail(self->in, "a key is longer than the limit of %u bytes", READ_MAX_NAME_BYTES);
	}

	slice rest = input_peek(self->in, (size_t) length + 2);
	if (rest.length < length + 2) {
		self->found->cut_off = true;
		return false;
	}
	if (memcmp(rest.bytes + length, "\";", 2) != 0) {
		return input_fail(self->in, "the key does not have its stated length");
	}
	*string = (slice){rest.bytes, (size_t) length};
	input_skip(self->in, string->length + 2);
	return true;
}

/* XHProf's averages of several runs are floats. */
static bool take_number(parser *self, uint32_t factor, uint64_t *number)
{
	slice start = input_peek(self->in, TOKEN_BYTES);
	char token[TOKEN_BYTES] = "", *end = token;

	memcpy(token, start.bytes, start.length < TOKEN_BYTES ? start.length : TOKEN_BYTES - 1);

	bool is_number = (token[0] == 'i' || token[0] == 'd') && token[1] == ':';
	double value = is_number ? strtod(token + 2, &end) * factor : 0;
	if (end <= token + 2 || *end != ';') {
		return expected(self, "a number");
	}
	if (!(value < (double) READ_MAX_COST)) {
		return input_fail(self->in, "the number is beyond the limit of 2^63 - 1");
	}
	*number = value > 0 ? (uint64_t) (value + 0.5) : 0;
	input_skip(self->in, (size_t) (end + 1 - token));
	return true;
}

static bool take_field(parser *self, xhprof_entry *entry)
{
	slice name = {0};
	uint64_t unused;

	if (!take_string(self, &name)) {
		return false;
	}
	for (xhprof_column i = 0; i < XHPROF_COLUMN_COUNT; i++) {
		if (slice_is(name, xhprof_column_name(i))) {
			self->found->has_column[i] = true;
			return take_number(self, xhprof_column_factor(i), &entry->costs[i]);
		}
	}
	return take_number(self, 1, slice_is(name, XHPROF_CALLS) ? &entry->calls : &unused);
}

static bool add_frame(parser *self, slice name, uint32_t *frame)
{
	*frame = string_set_add(&self->found->frames, name);
	return *frame < READ_MAX_NAMES ||
		(*frame == STRING_NONE
				? input_fail(self->in, "out of memory")
				: input_fail(self->in, "the file has more names than the limit of %d", READ_MAX_NAMES));
}

static bool take_key(parser *self, xhprof_entry *entry)
{
	slice key = {0};

	if (!take_string(self, &key)) {
		return false;
	}
	for (slice child = key; child.length; scan_skip(&child, 1)) {
		if (child.bytes[0] == XHPROF_ARROW[0] && scan_literal(&child, XHPROF_ARROW)) {
			key.length -= child.length + strlen(XHPROF_ARROW);
			return add_frame(self, key, &entry->parent) && add_frame(self, child, &entry->child);
		}
	}
	return add_frame(self, key, &entry->child);
}

static bool take_entry(parser *self)
{
	xhprof_entry entry = {.parent = STRING_NONE};
	uint64_t count = 0;

	if (!take_key(self, &entry) || !take_head(self, "a:", &count, ":{")) {
		return false;
	}
	for (; count; count--) {
		if (!take_field(self, &entry)) {
			return false;
		}
	}
	return take_array_end(self) &&
		(vector_append(&self->found->list, &entry, 1) || input_fail(self->in, "out of memory"));
}

/* An editor may have added a line's end. */
static bool take_file_end(parser *self)
{
	for (slice rest; (rest = input_peek(self->in, 1)).length; input_skip(self->in, 1)) {
		if (!isspace((unsigned char) rest.bytes[0])) {
			return input_fail(self->in, "more follows XHProf's data");
		}
	}
	return true;
}

bool xhprof_entries_read(xhprof_entries *self, input *in)
{
	parser reading = {self, in};
	uint64_t count = 0;

	*self = (xhprof_entries){.frames = STRING_SET, .list = VECTOR_OF(xhprof_entry)};

	bool goes_on = take_head(&reading, "a:", &count, ":{");
	if (count > READ_MAX_NODES) {
		return input_fail(in, "the file has more entries than the limit of %d", READ_MAX_NODES);
	}
	for (; goes_on && count; count--) {
		goes_on = take_entry(&reading);
	}
	if (goes_on && take_array_end(&reading)) {
		take_file_end(&reading);
	}
	return !input_has_failed(in);
}

void xhprof_entries_free(xhprof_entries *self)
{
	string_set_free(&self->frames);
	vector_free(&self->list);
}
