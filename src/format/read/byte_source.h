/* The bytes of a file or pipe, gunzipped if they start as gzip does. */
#pragma once

#include "format/read/reader.h"

typedef struct byte_source byte_source;

/* It reads `block_bytes` at a time, at least 2. NULL if memory has run out. */
byte_source *byte_source_open(int fd, size_t block_bytes, read_progress progress);
void byte_source_close(byte_source *source);

/* Gives at least one byte, or none at the end or after a failure. */
size_t byte_source_read(byte_source *source, char *bytes, size_t capacity);

/* The cause of a failure, or NULL. */
const char *byte_source_error(const byte_source *source);

/* Whether the file has ended inside a gzip member. */
bool byte_source_was_cut(const byte_source *source);
/* Whether bytes other than zeros followed the last gzip member. */
bool byte_source_has_trailer(const byte_source *source);
