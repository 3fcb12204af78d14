#include "base/json.h"

#include "base/escape.h"

#include <stdio.h>

static void add(json *self, const char *token)
{
	sink_text(self->out, self->breaks_line ? "\n" : "");
	sink_text(self->out, token);
	self->breaks_line = false;
}

static void start_value(json *self, const char *key, const char *token)
{
	if (key) {
		json_key(self, slice_of(key));
	}
	sink_text(self->out, self->needs_comma ? "," : "");
	add(self, token);
	self->needs_comma = true;
}

void json_open_object(json *self, const char *key)
{
	start_value(self, key, "{");
	self->needs_comma = false;
}

void json_close_object(json *self)
{
	add(self, "}");
	self->needs_comma = true;
}

void json_open_array(json *self, const char *key)
{
	start_value(self, key, "[");
	self->needs_comma = false;
}

void json_close_array(json *self)
{
	add(self, "]");
	self->needs_comma = true;
}

void json_break(json *self)
{
	self->breaks_line = true;
}

void json_key(json *self, slice key)
{
	json_string(self, NULL, key);
	sink_text(self->out, ":");
	self->needs_comma = false;
}

static void write_within_quotes(void *out, const char *bytes, size_t length)
{
	size_t start = 0;

	for (size_t i = 0; i < length; i++) {
		if (bytes[i] == '"' || bytes[i] == '\\') {
			sink_bytes(out, bytes + start, i - start);
			sink_text(out, "\\");
			start = i;
		}
	}
	sink_bytes(out, bytes + start, length - start);
}

void json_string(json *self, const char *key, slice value)
{
	start_value(self, key, "\"");
	escape_through(write_within_quotes, self->out, value, "");
	sink_text(self->out, "\"");
}

void json_text(json *self, const char *key, const char *value)
{
	json_string(self, key, slice_of(value));
}

void json_code(json *self, const char *key, slice value, size_t longest)
{
	start_value(self, key, "\"");
	for (slice rest = escape_cut(value, longest); rest.length;) {
		size_t length = escape_printable_length(rest);

		write_within_quotes(self->out, rest.bytes, length);
		sink_text(self->out, length ? "" : *rest.bytes == '\t' ? "\\t" : "\\ufffd");
		rest = (slice){rest.bytes + length + !length, rest.length - length - !length};
	}
	sink_text(self->out, value.length > longest ? "\\u2026\"" : "\"");
}

void json_number(json *self, const char *key, uint64_t value)
{
	start_value(self, key, "");
	sink_number(self->out, value);
}

void json_numbers(json *self, const char *key, const uint64_t *values, size_t count)
{
	json_open_array(self, key);
	for (size_t i = 0; i < count; i++) {
		json_number(self, NULL, values[i]);
	}
	json_close_array(self);
}

void json_thousandths(json *self, const char *key, uint64_t value)
{
	char buffer[sizeof(".000")];
	text fraction = TEXT_IN(buffer);

	text_add(&fraction, ".");
	text_add_digits(&fraction, value, 10, 3);
	json_number(self, key, value / 1000);
	sink_text(self->out, value % 1000 ? buffer : "");
}

void json_real(json *self, const char *key, double value)
{
	char digits[32];

	(void) snprintf(digits, sizeof(digits), "%.17g", value);
	start_value(self, key, digits);
}

void json_bool(json *self, const char *key, bool value)
{
	start_value(self, key, value ? "true" : "false");
}

void json_null(json *self, const char *key)
{
	start_value(self, key, "null");
}
