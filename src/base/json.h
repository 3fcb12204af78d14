/* Writes JSON into a sink, and sees to the commas. Async-signal-safe, but for json_real().
 *
 * Each function takes the member's key, or NULL within an array and for the outermost value. */
#pragma once

#include "base/sink.h"

typedef struct json {
	sink *out;
	bool needs_comma;
	bool breaks_line;
} json;

void json_open_object(json *self, const char *key);
void json_close_object(json *self);
void json_open_array(json *self, const char *key);
void json_close_array(json *self);

/* Whatever is written next starts on a new line. */
void json_break(json *self);

/* For a key that is users' text. The value follows with NULL for its key. */
void json_key(json *self, slice key);

/* JSON cannot hold invalid UTF-8, so it is escaped as in escape.h. */
void json_string(json *self, const char *key, slice value);
void json_text(json *self, const char *key, const char *value);
/* For source code, which keeps its spaces, tabs and percent signs. Any other odd byte becomes U+FFFD, and
 * what lies past `longest` an ellipsis. */
void json_code(json *self, const char *key, slice value, size_t longest);

void json_number(json *self, const char *key, uint64_t value);
void json_numbers(json *self, const char *key, const uint64_t *values, size_t count);
/* `value` thousandths, exactly. */
void json_thousandths(json *self, const char *key, uint64_t value);
void json_real(json *self, const char *key, double value);
void json_bool(json *self, const char *key, bool value);
void json_null(json *self, const char *key);
