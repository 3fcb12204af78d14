#include "format/write/phpprof_section.h"

#include <errno.h>

section section_for(sink *out, const char *tag)
{
	return (section){.out = out, .tag = tag, .buffer = VECTOR_OF(char), .used_bytes = PHPPROF_HEADER_BYTES};
}

void section_free(section *self)
{
	vector_free(&self->buffer);
}

bool section_grow(section *self, size_t bytes)
{
	/* With a further section's worth, only an entry longer than that makes the buffer grow again. */
	size_t room_bytes = self->used_bytes + bytes + 2 * SECTION_FULL_BYTES;

	if (!vector_extend(&self->buffer, room_bytes + PHPPROF_CHECKSUM_BYTES - self->buffer.count)) {
		sink_fail(self->out, ENOMEM);
		return false;
	}
	self->room_bytes = room_bytes;
	return true;
}

void section_send(section *self)
{
	size_t payload_bytes = self->used_bytes - PHPPROF_HEADER_BYTES;
	char *end = section_reserve(self, 0);

	if (payload_bytes > PHPPROF_MAX_PAYLOAD_BYTES) {
		sink_fail(self->out, EOVERFLOW);
	} else if (end) {
		char *header = self->buffer.items;

		memcpy(header, self->tag, PHPPROF_TAG_BYTES);
		phpprof_store32(header + PHPPROF_TAG_BYTES, (uint32_t) payload_bytes);
		phpprof_store64(end, phpprof_checksum((slice){header, self->used_bytes}));
		sink_bytes(self->out, header, self->used_bytes + PHPPROF_CHECKSUM_BYTES);
	}
	self->used_bytes = PHPPROF_HEADER_BYTES;
}

char *put_record(char *start, const char *fields_end)
{
	size_t length = (size_t) (fields_end - record_fields(start));
	char prefix[VARINT_MOST_BYTES];
	size_t prefix_bytes = (size_t) (put_varint(prefix, length) - prefix);

	if (start + prefix_bytes != record_fields(start)) {
		memmove(start + prefix_bytes, record_fields(start), length);
	}
	return put_varint(start, length) + length;
}
