/* Makes users' bytes safe for a line of text. */
#pragma once

#include "base/sink.h"
#include "base/text.h"

/* The length of the character that starts the non-empty `rest`, or 0 if it is a control character or is not
 * valid UTF-8. */
size_t escape_printable_length(slice rest);

/* At most `longest` bytes of `raw`, without splitting a UTF-8 character. */
slice escape_cut(slice raw, size_t longest);
/* The same into a buffer, with a NUL. */
void escape_copy_cut(char *buffer, size_t capacity, slice raw);

/* Both write as %XX each byte of a control character or of invalid UTF-8, each ASCII character in `reserved`,
 * a space at either end, and a percent sign that would read as one of these escapes. The result is valid
 * UTF-8 on one line, and different texts stay different. */
void escape_to_sink(sink *out, slice raw, const char *reserved);
void escape_to_text(text *out, slice raw, const char *reserved);

/* The same for any other destination, which gets the result in pieces. */
typedef void (*piece_writer)(void *out, const char *bytes, size_t length);
void escape_through(piece_writer write, void *out, slice raw, const char *reserved);
