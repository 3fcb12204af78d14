/* Collects one section of a phpprof file, and sends it with its length and checksum. Async-signal-safe.
 *
 *     char *at = section_reserve(list, most_bytes);
 *     if (at) { section_commit(list, put_varint(at, number)); }
 *
 * Room is checked once for each entry, so that its fields are plain stores. */
#pragma once

#include "base/sink.h"
#include "format/phpprof_schema.h"
#include "format/varint.h"

/* A list goes on in a new section from this size. It is small enough to stay in the first-level cache. */
#define SECTION_FULL_BYTES ((size_t) 16 * 1024)

typedef struct section {
	sink *out;
	const char *tag;
	vector buffer;
	/* Both count from the start of the header. `room_bytes` leaves space for the checksum. */
	size_t used_bytes;
	size_t room_bytes;
} section;

section section_for(sink *out, const char *tag);
void section_free(section *self);

/* Writes it, even if it is empty, and starts another with the same tag. */
void section_send(section *self);

/* For section_reserve(). */
bool section_grow(section *self, size_t bytes);

/* Where up to `bytes` more may be put. NULL if memory has run out, which fails the sink. */
static inline char *section_reserve(section *self, size_t bytes)
{
	return self->used_bytes + bytes <= self->room_bytes || section_grow(self, bytes)
		? self->buffer.items + self->used_bytes
		: NULL;
}

static inline void section_commit(section *self, const char *end)
{
	self->used_bytes = (size_t) (end - self->buffer.items);
}

static inline bool section_is_empty(const section *self)
{
	return self->used_bytes == PHPPROF_HEADER_BYTES;
}

static inline bool section_is_full(const section *self)
{
	return self->used_bytes >= SECTION_FULL_BYTES;
}

/* Each of the rest returns the end of what it has put. */
static inline char *put_string(char *at, slice string)
{
	at = put_varint(at, string.length);
	if (string.length) {
		memcpy(at, string.bytes, string.length);
	}
	return at + string.length;
}

static inline char *put_double(char *at, double number)
{
	uint64_t bits;

	memcpy(&bits, &number, sizeof(bits));
	phpprof_store64(at, bits);
	return at + sizeof(bits);
}

/* A record's length comes before its fields, and mostly takes one byte. So the fields are put from
 * record_fields(start), and put_record() moves them if it takes more. It counts as a varint for the room. */
static inline char *record_fields(char *start)
{
	return start + 1;
}

char *put_record(char *start, const char *fields_end);
