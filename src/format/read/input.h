/* A file's bytes for the readers, gunzipped if need be, through one buffer. */
#pragma once

#include "base/compiler/printf_dialect.h"
#include "format/read/reader.h"

typedef struct input input;

/* How much to read at a time: for a whole file, and for the facts at its head. */
#define INPUT_BLOCK_BYTES ((size_t) 64 * 1024)
#define INPUT_HEAD_BYTES ((size_t) 2 * 1024)

/* Failures go to `loaded->error`. NULL if memory has run out. */
input *input_open(loaded_profile *loaded, int fd, size_t block_bytes, read_progress progress);
void input_close(input *in);

/* The bytes ahead, without using them up: `length` or more, unless the data ends first. Like any other call,
 * it ends the life of the last line. */
slice input_peek(input *in, size_t length);

/* The next line without its LF or CRLF, valid until the next call. False at the end or after a failure. A
 * last line that lacks its LF is given too, and input_line_lacks_end() is true from then on. */
bool input_line(input *in, slice *line);

/* For a reader that parses lines where they lie. The bytes held are followed by INPUT_PADDING zeros, so a
 * parser that insists on an LF needs no other bound. The reader may move both fields past whole lines. */
typedef struct input_cursor {
	const char *next;
	uint64_t line_number;
} input_cursor;

#define INPUT_PADDING 8

input_cursor *input_place(input *in);

/* Copies up to `length` bytes, and returns how many. Fewer only at the end or after a failure. */
size_t input_bytes(input *in, void *bytes, size_t length);

/* Uses up bytes that input_peek() has shown. */
void input_skip(input *in, size_t length);

/* Whether the data ended in mid-gzip. */
bool input_was_cut(const input *in);
/* Whether bytes that are not gzip followed the last member. */
bool input_has_trailer(const input *in);
bool input_line_lacks_end(const input *in);

/* Sets the profile's `error`, unless it is set, after the number of the last line or byte. Returns false. */
bool input_fail(input *in, const char *format, ...) __attribute__((format(PRINTF_DIALECT, 2, 3)));
/* The same for a cause that has no place in the file. */
bool input_refuse(input *in, const char *cause);
/* Fails with `cause` and the start of `line`. */
bool input_fail_at(input *in, const char *cause, slice line);
bool input_has_failed(const input *in);

/* The readers. Each finds `loaded` zeroed but for its empty symbols and labels, and calls profile_init()
 * itself. It returns false after input_fail(), and sets `has_paths` and `cut_off`. */
bool cachegrind_read(loaded_profile *loaded, input *in);
bool phpprof_read(loaded_profile *loaded, input *in);
bool pprof_read(loaded_profile *loaded, input *in);
bool folded_read(loaded_profile *loaded, input *in);
bool xhprof_read(loaded_profile *loaded, input *in);

/* The same for profile_read_head(). The other formats have no head. */
bool cachegrind_read_head(loaded_profile *loaded, input *in);
bool phpprof_read_head(loaded_profile *loaded, input *in);
bool pprof_read_head(loaded_profile *loaded, input *in);
